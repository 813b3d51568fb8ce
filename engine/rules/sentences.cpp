#include "war/rules/sentences.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "war/text/maths.hpp"

namespace war {
namespace {

/// The phrase for an enumerator, given one for each in order.
template <class Choice>
Phrase phrase_for(Choice choice, const Phrases& phrases) {
  return phrases.at(static_cast<std::size_t>(choice));
}

Phrase cards_left_out(const Settings& settings) {
  Phrases groups;
  // Translators: these four are the {cards} of "Shuffle {decks}, leaving out {cards}."
  if (settings.lowest_rank != Rank::two)
    groups.push_back(tr_as("left out", "the number cards below {rank}", index_on(settings.lowest_rank)));
  if (settings.highest_rank == Rank::queen) groups.push_back(tr_as("left out", "the kings"));
  if (settings.highest_rank < Rank::queen)
    groups.push_back(tr_as("left out", "the cards from {rank} to {king}",
                           index_on(static_cast<Rank>(static_cast<int>(settings.highest_rank) + 1)),
                           index_on(Rank::king)));
  if (settings.aces == Aces::out) groups.push_back(tr_as("left out", "the aces"));
  Phrase all;
  for (const Phrase& group : groups) all = all_of({all, group});
  return all;
}

Phrase deal_sentence(const Settings& settings) {
  // Translators: the {decks} and the {jokers} of "Shuffle {decks} with {jokers}."
  const Phrase decks = tr_n_as("to shuffle", "the deck", "{count} decks", settings.decks);
  const Phrase jokers =
      tr_n_as("to shuffle with", "{count} joker", "{count} jokers", settings.jokers * settings.decks);
  const Phrase out = cards_left_out(settings);
  const Phrase whole = settings.jokers > 0 ? tr("Shuffle {decks} with {jokers}.", decks, jokers)
                                           : tr("Shuffle {decks}.", decks);
  const Phrase part = settings.jokers > 0
                          ? tr("Shuffle {decks} with {jokers}, leaving out {cards}.", decks, jokers, out)
                          : tr("Shuffle {decks}, leaving out {cards}.", decks, out);
  return as_sentences({out.empty() ? whole : part, tr("Everyone gets the same number of cards, face down.")});
}

Phrase turning_sentence(const Settings& settings) {
  const int up = settings.face_up;
  if (up == 1) return tr("Everyone turns up their top card.");
  // Translators: in these, the count is always 2, 3 or 4.
  return phrase_for(
      settings.score,
      {tr_n("Everyone turns up {count} card and adds them.", "Everyone turns up {count} cards and adds them.",
            up),
       tr_n("Everyone turns up {count} card and takes the smallest from the biggest.",
            "Everyone turns up {count} cards and takes the smallest from the biggest.", up),
       tr_n("Everyone turns up {count} card and multiplies them.",
            "Everyone turns up {count} cards and multiplies them.", up),
       tr_n("Everyone turns up {count} card and puts the smallest over the biggest.",
            "Everyone turns up {count} cards and puts the smallest over the biggest.", up),
       tr_n("Everyone turns up {count} card and writes them side by side, the biggest first.",
            "Everyone turns up {count} cards and writes them side by side, the biggest first.", up)});
}

Phrase choosing_sentence(const Settings& settings) {
  const int up = settings.face_up;
  if (up == 1) return tr("In turn, everyone chooses a card.");
  return phrase_for(
      settings.score,
      {tr_n("In turn, everyone chooses {count} card and adds them.",
            "In turn, everyone chooses {count} cards and adds them.", up),
       tr_n("In turn, everyone chooses {count} card and takes the smallest from the biggest.",
            "In turn, everyone chooses {count} cards and takes the smallest from the biggest.", up),
       tr_n("In turn, everyone chooses {count} card and multiplies them.",
            "In turn, everyone chooses {count} cards and multiplies them.", up),
       tr_n("In turn, everyone chooses {count} card and puts the smallest over the biggest.",
            "In turn, everyone chooses {count} cards and puts the smallest over the biggest.", up),
       tr_n("In turn, everyone chooses {count} card and writes them side by side, the biggest first.",
            "In turn, everyone chooses {count} cards and writes them side by side, the biggest first.", up)});
}

Phrase battle_sentence(const Settings& settings) {
  const Phrase winner = settings.face_up == 1
                            ? phrase_for(settings.wins, {tr("The highest card wins them all."),
                                                         tr("The lowest card wins them all.")})
                            : phrase_for(settings.wins, {tr("The highest answer wins all the cards."),
                                                         tr("The lowest answer wins all the cards.")});
  if (!has_hands(settings)) return as_sentences({turning_sentence(settings), winner});
  return as_sentences({tr_n("Hold {count} card, and draw one for each that you play.",
                            "Hold {count} cards, and draw one for each that you play.", settings.hand),
                       tr("Whoever won the last pot goes first."), choosing_sentence(settings), winner});
}

Phrase ace_beater_sentence(const Settings& settings) {
  const std::optional<Rank> beater = ace_beater(settings);
  if (!beater) return {};
  // Translators: {rank} is a number from 2 to 10.
  return tr("When the {rank} meets an ace, the {rank} wins the battle.", index_on(*beater));
}

Phrase values_sentence(const Settings& settings) {
  return as_sentences(
      {phrase_for(settings.values, {tr("A jack is 11, a queen 12, a king 13 and an ace 14."),
                                    tr("An ace is 1, a jack 11, a queen 12 and a king 13."),
                                    tr("An ace is 1. A jack, a queen and a king are 10 each.")}),
       settings.jokers > 0 ? tr("A joker is 15.") : "", ace_beater_sentence(settings),
       settings.red_cards == RedCards::minus ? tr("A red card counts as minus.")
                                             : tr("Suits do not matter.")});
}

Phrase war_sentence(const Settings& settings) {
  const int up = settings.face_up;
  Phrase stake = tr_n("Those who tied turn up {count} more.", "Those who tied turn up {count} more.", up);
  if (settings.stake == Staking::value && up == 1) {
    stake = tr("Those who tied lay as many cards face down as the tied card is worth, then turn up 1 more.");
  } else if (settings.war_down > 0) {
    stake = tr_n("Those who tied lay {count} card face down, then turn up {face_up} more.",
                 "Those who tied lay {count} cards face down, then turn up {face_up} more.",
                 settings.war_down, up);
  }
  return as_sentences(
      {tr("A tie means war!"), stake,
       settings.war_for == WarFor::all ? tr("So does everyone else in that battle.") : "",
       tr("The winner takes everything."),
       settings.stake == Staking::growing ? tr("Each further tie costs one more card face down.") : ""});
}

Phrase won_cards_sentence(const Settings& settings) {
  if (settings.won_cards == WonCards::trunk) return tr("Cards you win go into your trunk, and stay there.");
  if (settings.won_cards == WonCards::reshuffle)
    return tr("Cards you win go on a side pile. When your pile runs out, shuffle them and play on.");
  return phrase_for(settings.pickup, {tr("Cards you win go under your pile, mixed up."),
                                      tr("Cards you win go under your pile, in seat order."),
                                      tr("Cards you win go under your pile, your own first."),
                                      tr("Cards you win go under your pile, your own last.")});
}

Phrase short_hand_sentence(const Settings& settings) {
  return phrase_for(
      settings.short_hand,
      {tr("If you have too few cards for a war, lay what you have: you lose to anyone who lays more."),
       tr("If you have too few cards for a war, your last card fights for you."),
       tr("If you have too few cards for a war, all the cards are dealt again."),
       tr("If you have too few cards for a war, the game is a draw."),
       tr("If you have too few cards for a war, your last card fights for you, but with no card at all you "
          "lose.")});
}

Phrase end_sentence(const Settings& settings) {
  Phrases sentences{settings.won_cards == WonCards::trunk
                        ? tr("When the piles run out, whoever has the most cards wins.")
                        : tr("The last player with cards wins.")};
  if (settings.ends == Ends::first_out)
    sentences = {tr("As soon as anyone runs out, whoever has the most cards wins.")};
  if (settings.wars_to_win > 0)
    sentences.push_back(tr_n("Or be the first to win {count} war.", "Or be the first to win {count} wars.",
                             settings.wars_to_win));
  if (settings.round_limit > 0)
    sentences.push_back(tr_n("After {count} round the game stops, and the most cards wins.",
                             "After {count} rounds the game stops, and the most cards wins.",
                             settings.round_limit));
  return as_sentences(sentences);
}

}  // namespace

std::vector<std::string> sentences_for(const Settings& settings) {
  std::vector<std::string> sentences;
  std::ranges::transform(phrases_for(settings), std::back_inserter(sentences), &Phrase::english);
  return sentences;
}

Phrases phrases_for(const Settings& settings) {
  return {deal_sentence(settings), battle_sentence(settings),    values_sentence(settings),
          war_sentence(settings),  won_cards_sentence(settings), short_hand_sentence(settings),
          end_sentence(settings)};
}

std::vector<int> terms_of(std::span<const Card> cards, const Settings& settings) {
  std::vector<int> terms;
  const bool unsigned_terms = settings.score == Scoring::fraction || settings.score == Scoring::place_value;
  for (const Card card : cards)
    terms.push_back(unsigned_terms ? value_of(card, settings.values) : value_of(card, settings));
  if (terms.size() < 2) return terms;
  const auto [lowest, highest] = std::ranges::minmax(terms);
  if (settings.score == Scoring::difference) return {highest, lowest};
  if (settings.score == Scoring::fraction) return {lowest, highest};
  if (settings.score == Scoring::place_value) std::ranges::sort(terms, std::greater{});
  return terms;
}

Phrase sum_phrase(std::span<const int> terms, Scoring scoring) {
  if (scoring == Scoring::fraction && terms.size() == 2 && std::min(terms[0], terms[1]) > 0)
    return fraction_of(terms[0], terms[1]);
  Phrase sum;
  for (const int term : terms) {
    const Phrase number = term < 0 && !sum.empty()
                              ? said_as(joined({"(", signed_number(term), ")"}, ""), signed_number(term))
                              : signed_number(term);
    if (sum.empty() || scoring == Scoring::place_value) {
      sum = all_of({sum, number});
    } else if (scoring == Scoring::fraction) {
      sum = joined({sum, number}, "/");
    } else {
      sum = worked_on(sum,
                      scoring == Scoring::sum          ? Operation::add
                      : scoring == Scoring::difference ? Operation::subtract
                                                       : Operation::multiply,
                      number);
    }
  }
  return sum;
}

std::string to_string(Score score, const Settings& settings) {
  const int common = std::gcd(static_cast<int>(score), score_parts(settings));
  const int below = score_parts(settings) / common;
  return std::to_string(static_cast<int>(score) / common) + (below == 1 ? "" : "/" + std::to_string(below));
}

}  // namespace war

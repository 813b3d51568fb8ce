#include "war/rules/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>

#include "war/text/words.hpp"

namespace war {
namespace {

/// The phrase for an enumerator, given one for each in order.
template <class Choice, class... Phrases>
std::string_view phrase_for(Choice choice, Phrases... phrases) {
  return std::array{phrases...}.at(static_cast<std::size_t>(choice));
}

std::string deal_sentence(const Settings& settings) {
  std::string text =
      fmt::format("Shuffle {}", settings.decks == 1 ? "the deck" : counted(settings.decks, "deck"));
  if (settings.jokers > 0)
    text += " with " + counted(std::int64_t{settings.jokers} * settings.decks, "joker");
  std::vector<std::string> left_out;
  if (settings.lowest_rank != Rank::two)
    left_out.push_back(fmt::format("the number cards below {}", to_string(settings.lowest_rank)));
  if (settings.highest_rank != Rank::king) {
    left_out.push_back(
        settings.highest_rank == Rank::queen
            ? "the kings"
            : fmt::format("the cards from {} to K",
                          to_string(static_cast<Rank>(static_cast<int>(settings.highest_rank) + 1))));
  }
  if (settings.aces == Aces::out) left_out.emplace_back("the aces");
  if (!left_out.empty()) text += fmt::format(", leaving out {}", fmt::join(left_out, " and "));
  return text + ". Everyone gets the same number of cards, face down.";
}

std::string battle_sentence(const Settings& settings) {
  const auto best = phrase_for(settings.wins, "highest", "lowest");
  const std::string who = has_hands(settings)
                              ? fmt::format(
                                    "Hold {} cards, and draw one for each that you play. Whoever won the "
                                    "last pot goes first. In turn, everyone chooses",
                                    settings.hand)
                              : "Everyone turns up";
  if (settings.face_up == 1)
    return fmt::format("{} {} card. The {} card wins them all.", who, has_hands(settings) ? "a" : "their top",
                       best);
  return fmt::format(
      "{} {} cards and {}. The {} answer wins all the cards.", who, settings.face_up,
      phrase_for(settings.score, "adds them", "takes the smallest from the biggest", "multiplies them",
                 "puts the smallest over the biggest", "writes them side by side, the biggest first"),
      best);
}

std::string values_sentence(const Settings& settings) {
  return fmt::format(
      "{}{}{} {}",
      phrase_for(settings.values, "A jack is 11, a queen 12, a king 13 and an ace 14.",
                 "An ace is 1, a jack 11, a queen 12 and a king 13.",
                 "An ace is 1. A jack, a queen and a king are 10 each."),
      settings.jokers > 0 ? " A joker is 15." : "",
      two_beats_ace(settings) ? " A two beats an ace, and everything below it, when they meet." : "",
      settings.red_cards == RedCards::minus ? "A red card counts as minus." : "Suits do not matter.");
}

std::string war_sentence(const Settings& settings) {
  std::string down;
  if (settings.stake == Staking::value && settings.face_up == 1) {
    down = "lay as many cards face down as the tied card is worth, then ";
  } else if (settings.war_down > 0) {
    down = fmt::format("lay {} face down, then ", counted(settings.war_down, "card"));
  }
  return fmt::format(
      "A tie means war! Those who tied {}turn up {} more. The winner takes everything.{}", down,
      settings.face_up,
      settings.stake == Staking::growing ? " Each further tie costs one more card face down." : "");
}

std::string won_cards_sentence(const Settings& settings) {
  if (settings.won_cards == WonCards::trunk) return "Cards you win go into your trunk, and stay there.";
  if (settings.won_cards == WonCards::reshuffle) {
    return "Cards you win go on a side pile. When your pile runs out, shuffle them and play on.";
  }
  return fmt::format(
      "Cards you win go under your pile, {}.",
      phrase_for(settings.pickup, "mixed up", "in seat order", "your own first", "your own last"));
}

std::string short_hand_sentence(const Settings& settings) {
  return fmt::format(
      "If you have too few cards for a war, {}.",
      phrase_for(settings.short_hand, "lay what you have: you lose to anyone who lays more",
                 "your last card fights for you", "all the cards are dealt again", "the game is a draw",
                 "your last card fights for you, but with no card at all you lose"));
}

std::string end_sentence(const Settings& settings) {
  std::string text = settings.won_cards == WonCards::trunk
                         ? "When the piles run out, whoever has the most cards wins."
                         : "The last player with cards wins.";
  if (settings.ends == Ends::first_out) text = "As soon as anyone runs out, whoever has the most cards wins.";
  if (settings.wars_to_win > 0)
    text += fmt::format(" Or be the first to win {}.", counted(settings.wars_to_win, "war"));
  if (settings.round_limit > 0) {
    text += fmt::format(" After {} the game stops, and the most cards wins.",
                        counted(settings.round_limit, "round"));
  }
  return text;
}

}  // namespace

std::vector<std::string> sentences_for(const Settings& settings) {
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

std::string sum_text(std::span<const int> terms, Scoring scoring) {
  std::vector<std::string> numbers;
  for (const int term : terms)
    numbers.push_back(term < 0 && !numbers.empty() ? fmt::format("({})", signed_text(term))
                                                   : signed_text(term));
  return fmt::format("{}", fmt::join(numbers, phrase_for(scoring, " + ", " − ", " × ", "/", " and ")));
}

std::string to_string(Score score, const Settings& settings) {
  const int common = std::gcd(static_cast<int>(score), score_parts(settings));
  const int below = score_parts(settings) / common;
  return std::to_string(static_cast<int>(score) / common) + (below == 1 ? "" : "/" + std::to_string(below));
}

}  // namespace war

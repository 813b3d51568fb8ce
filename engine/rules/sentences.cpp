#include "war/rules/sentences.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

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
  if (settings.lowest_rank != Rank::two) {
    text += fmt::format(", leaving out the number cards below {}", to_string(settings.lowest_rank));
  }
  return text + ". Everyone gets the same number of cards, face down.";
}

std::string battle_sentence(const Settings& settings) {
  const auto best = phrase_for(settings.wins, "highest", "lowest");
  if (settings.face_up == 1)
    return fmt::format("Everyone turns up their top card. The {} card wins them all.", best);
  return fmt::format(
      "Everyone turns up {} cards and {}. The {} answer wins all the cards.", settings.face_up,
      phrase_for(settings.score, "adds them", "takes the smallest from the biggest", "multiplies them"),
      best);
}

std::string values_sentence(const Settings& settings) {
  return fmt::format("{}{} Suits do not matter.",
                     phrase_for(settings.values, "A jack is 11, a queen 12, a king 13 and an ace 14.",
                                "An ace is 1, a jack 11, a queen 12 and a king 13.",
                                "An ace is 1. A jack, a queen and a king are 10 each."),
                     settings.jokers > 0 ? " A joker is 15." : "");
}

std::string war_sentence(const Settings& settings) {
  const std::string down = settings.war_down == 0
                               ? ""
                               : fmt::format("lay {} face down, then ", counted(settings.war_down, "card"));
  return fmt::format("A tie means war! Those who tied {}turn up {} more. The winner takes everything.", down,
                     settings.face_up);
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
                 "your last card fights for you", "all the cards are dealt again", "the game is a draw"));
}

std::string end_sentence(const Settings& settings) {
  std::string text = settings.won_cards == WonCards::trunk
                         ? "When the piles run out, whoever has the most cards wins."
                         : "The last player with cards wins.";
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
  for (const Card card : cards) terms.push_back(value_of(card, settings.values));
  if (settings.score != Scoring::difference || terms.size() < 2) return terms;
  return {std::ranges::max(terms), std::ranges::min(terms)};
}

std::string sum_text(std::span<const int> terms, Scoring scoring) {
  return fmt::format("{}", fmt::join(terms, phrase_for(scoring, " + ", " − ", " × ")));
}

}  // namespace war

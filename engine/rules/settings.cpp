#include "war/rules/settings.hpp"

#include <algorithm>
#include <array>

#include "war/cards/deck.hpp"

namespace war {
namespace {

/// For the scores that pay no heed to signs.
int unsigned_score(std::span<const Card> cards, const Settings& settings) {
  std::array<int, static_cast<int>(Rank::joker) + 1> counts{};
  for (const Card card : cards) ++counts.at(value_of(card, settings.values));
  int highest = 0;
  int lowest = 0;
  int side_by_side = 0;
  for (int value = static_cast<int>(Rank::joker); value > 0; --value) {
    for (int count = counts.at(value); count > 0; --count) {
      highest = std::max(highest, value);
      lowest = value;
      side_by_side = side_by_side * (value < 10 ? 10 : 100) + value;
    }
  }
  return settings.score == Scoring::fraction ? score_parts(settings) * lowest / std::max(highest, 1)
                                             : side_by_side;
}

}  // namespace

Score score_of(std::span<const Card> cards, const Settings& settings) {
  if (cards.size() == 1) return score_of(cards.front(), settings);
  if (settings.score == Scoring::fraction || settings.score == Scoring::place_value)
    return Score{unsigned_score(cards, settings)};
  const int first = value_of(cards.front(), settings);
  int sum = first;
  int product = first;
  int highest = first;
  int lowest = first;
  for (const Card card : cards.subspan(1)) {
    const int value = value_of(card, settings);
    sum += value;
    product *= value;
    highest = std::max(highest, value);
    lowest = std::min(lowest, value);
  }
  if (settings.score == Scoring::sum) return Score{sum};
  return Score{settings.score == Scoring::product ? product : highest - lowest};
}

std::optional<Rank> ace_beater(const Settings& settings) {
  const bool is_ace_best = settings.face_up == 1 && settings.wins == Wins::high &&
                           settings.values == Values::ace_high && settings.red_cards == RedCards::plus;
  if (is_ace_best && settings.lowest_beats_ace == LowestBeatsAce::yes) return settings.lowest_rank;
  if (is_ace_best && settings.two_beats_ace == TwoBeatsAce::yes) return Rank::two;
  return std::nullopt;
}

bool can_loop(const Settings& settings) {
  return settings.won_cards == WonCards::bottom && settings.pickup != Pickup::shuffled &&
         settings.round_limit == 0 && settings.short_hand != ShortHand::redeal && !has_hands(settings);
}

Pile new_deck(const Settings& settings) {
  const Pile whole = new_deck(settings.decks, settings.lowest_rank, settings.jokers);
  Pile deck;
  for (const Card card : whole.cards()) {
    if (card.rank() == Rank::ace ? settings.aces == Aces::in
                                 : card == joker || card.rank() <= settings.highest_rank)
      deck.add(card);
  }
  return deck;
}

}  // namespace war

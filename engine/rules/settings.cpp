#include "war/rules/settings.hpp"

#include <algorithm>

#include "war/cards/deck.hpp"

namespace war {

Score score_of(std::span<const Card> cards, const Settings& settings) {
  const int first = value_of(cards.front(), settings.values);
  if (cards.size() == 1) return Score{first};
  int sum = first;
  int product = first;
  int highest = first;
  int lowest = first;
  for (const Card card : cards.subspan(1)) {
    const int value = value_of(card, settings.values);
    sum += value;
    product *= value;
    highest = std::max(highest, value);
    lowest = std::min(lowest, value);
  }
  if (settings.score == Scoring::sum) return Score{sum};
  return Score{settings.score == Scoring::product ? product : highest - lowest};
}

bool can_loop(const Settings& settings) {
  return settings.won_cards == WonCards::bottom && settings.pickup != Pickup::shuffled &&
         settings.round_limit == 0 && settings.short_hand != ShortHand::redeal;
}

Pile new_deck(const Settings& settings) {
  return new_deck(settings.decks, settings.lowest_rank, settings.jokers);
}

}  // namespace war

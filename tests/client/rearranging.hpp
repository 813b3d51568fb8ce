// For showing that something is the same however the cards that a seat has not seen are arranged.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "../engine/properties.hpp"
#include "match/seat_state.hpp"

namespace war::test {

/// Of few ranks, so that there are wars.
[[nodiscard]] inline std::vector<Card> pick_cards(RandomStream& random) {
  std::vector<Card> cards;
  for (int code = pick(8, 14) * 4 - 1; code >= 8; --code)
    cards.emplace_back(static_cast<Rank>(2 + (code - 8) / 4), static_cast<Suit>(code % 4));
  random.shuffle(std::span{cards});
  return cards;
}

inline void note_seen(const SeatState& state, std::set<Card>& seen) {
  seen.insert(state.hand.begin(), state.hand.end());
  for (const Seat seat : state.table.table()) {
    for (const LaidCard& laid : state.table.seat(seat).laid) {
      if (laid.face) seen.insert(*laid.face);
    }
  }
}

/// Each card of `cards` to itself if it has been seen, and else to any other that has not.
[[nodiscard]] inline std::map<Card, Card> rearrangement(std::span<const Card> cards,
                                                        const std::set<Card>& seen, RandomStream& random) {
  std::vector<Card> hidden;
  std::ranges::copy_if(cards, std::back_inserter(hidden), [&](Card card) { return !seen.contains(card); });
  random.shuffle(std::span{hidden});
  std::map<Card, Card> places;
  for (auto next = hidden.begin(); const Card card : cards)
    places.emplace(card, seen.contains(card) ? card : *next++);
  return places;
}

}  // namespace war::test

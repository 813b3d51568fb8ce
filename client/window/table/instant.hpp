// Where every card is, and what every count says, at one instant of a leg.
#pragma once

#include "window/cards/card_textures.hpp"
#include "window/table/card_places.hpp"
#include "window/table/motion.hpp"

namespace war {

struct Sprite {
  Box box;
  std::optional<Card> face;
  CardLook look;
  bool decides = false;
  bool is_prize = false;
};

struct Instant {
  std::vector<Sprite> sprites;  // from the bottom up
  // These two are as they look, without the cards that lie on the table.
  PerSeat<int> pile;
  PerSeat<int> won;
  /// The large number: the cards in the trunk if there is one, or else all that the seat owns.
  PerSeat<int> count;
  float war = 0;  // It is from 0, in peace, to 1.
};

/// Whether its cards and its sum are gold. For someone who has lost the game, that would say that they had
/// won it.
[[nodiscard]] inline bool is_shown_as_winner(const Snapshot& table, Seat seat) {
  return table.taker() == seat && table.result().winner.value_or(seat) == seat;
}

/// As `Instant::war`.
[[nodiscard]] float war_share(const Leg& leg, float time);
/// In a war the card of the `nearest` seat turns last, if that is one of the fighters.
[[nodiscard]] Instant instant_of(const Leg& leg, float time, const TableLayout& layout,
                                 std::optional<Seat> nearest);
/// Takes the cards of a game's last battle `share` of the way to whoever won them.
void sweep_in(Instant& instant, const Snapshot& table, const TableLayout& layout, float share);

}  // namespace war

// Where everything on the table goes. It is pure geometry, so that tests can ask where a card should be.
#pragma once

#include <vector>

#include "war/play/snapshot.hpp"
#include "window/machine/geometry.hpp"

namespace war {

/// From the outside in, a seat has its pile, its side pile or trunk, a war's earlier cards, and its battle
/// cards.
struct SeatLayout {
  Box plate;
  Box pile;
  Box won;
  Box score;
  Box reach;                  // a press anywhere in it is one on the pile
  std::optional<Box> source;  // where its cards fly from, if not the pile
  float inwards = 1;          // 1 if the pile is on the left, -1 if on the right
  float fan_limit = 0;        // the middle of the furthest card that a fan may reach to
  Point battle;               // the middle of the first face-up card
};

struct TableLayout {
  Box area;
  Box band;  // across the middle, for the banner and the pot
  float unit = 1;
  Point card;
  Box pot;
  PerSeat<SeatLayout> seats;
  bool crowded = false;  // seats are so close that each needs a mat to tell its cards from the next one's
};

/// Seats face each other across a band. On a narrow or a low table they are packed, to keep the cards large.
[[nodiscard]] TableLayout lay_out_table(Box area, float unit, const Snapshot& table);

/// The middle of each of a seat's laid cards. However deep the war, they stay between pile and battle.
[[nodiscard]] std::vector<Point> card_places(const TableLayout& layout, const Snapshot& table, Seat seat);

}  // namespace war

// Where everything on the table goes. It is pure geometry, so that tests can ask where a card should be.
#pragma once

#include <vector>

#include "war/play/snapshot.hpp"
#include "window/machine/geometry.hpp"

namespace war {

/// From the outside in, a seat has its pile, its side pile or trunk, and a row for the cards that it lays.
struct SeatLayout {
  Box plate;
  Box pile;
  Box won;
  Box score;
  Box reach;                  // a press anywhere in it is one on the pile
  std::optional<Box> source;  // where its cards fly from, if not the pile
  float inwards = 1;          // 1 if the pile is on the left, -1 if on the right
  float row_left = 0;
  float row_right = 0;
  Point battle;  // the middle of the face-up card that is nearest the pile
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

/// The felt, less a line for a special game's name and a board for the cards not yet seen. Either may be
/// empty.
struct FeltLayout {
  Box challenge_title;
  Box board;
  Box seats;
};

/// The board stands beside the seats where the felt has width to spare, and is otherwise a strip under them.
[[nodiscard]] FeltLayout share_felt(Box felt, float unit, bool has_billing, bool has_board);

/// For people who each press their own key: Q, seat 1, then sits above Z, seat 3, as on the keyboard.
void seat_by_keys(TableLayout& layout, SeatSet table);

enum class Packing { if_cramped, always };

/// Seats face each other across a band. On a narrow or a low table they are packed, to keep the cards large.
[[nodiscard]] TableLayout lay_out_table(Box area, float unit, SeatSet table, const Settings& settings,
                                        Packing packing = Packing::if_cramped);

}  // namespace war

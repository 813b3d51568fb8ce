// What belongs to one seat, apart from its cards in play: its pile, its trunk, its name and its sum.
#pragma once

#include "view/scenes.hpp"
#include "war/odds/chances.hpp"
#include "window/table/furniture.hpp"
#include "window/table/motion.hpp"

namespace war {

/// All that one frame of the table is drawn from.
struct TableFrame {
  Painter painter;
  CardTextures& cards;
  const TableLayout& layout;
  const SeatState& state;
  const Snapshot& told;
  const Instant& instant;
  Pointing pointing = Pointing::mouse;
  bool is_shared = false;  // with other devices
};

enum class PileCue {
  none,
  waiting,  // it is this person's turn
  hinting,  // It has been their turn for a while.
};

void draw_piles(const TableFrame& frame, Seat seat, PileCue invitation);
/// Over the cards: the key to press, and after a pause a hand that points.
void draw_invitation(const TableFrame& frame, Seat seat, PileCue invitation);
void draw_plate(const TableFrame& frame, Seat seat, const Chances& chances);
void draw_score(const TableFrame& frame, const Snapshot& table, Seat seat);

/// Where wars win the game: a medal for each, on the pile.
void draw_wars_won(const TableFrame& frame, Seat seat);

}  // namespace war

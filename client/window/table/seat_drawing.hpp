// What belongs to one seat, apart from its cards in play: its piles, its plate, its count and its sum.
#pragma once

#include "window/table/table_frame.hpp"

namespace war {

enum class PileCue {
  none,
  waiting,  // It is this person's turn.
  hinting,  // It has been their turn for a while.
};

/// All that lies under the cards.
void draw_seat(const TableFrame& frame, Seat seat, PileCue cue, const Chances& chances);
/// All that lies over them: the count, the sum, the cards just won, and how to turn a card.
void draw_over_seat(const TableFrame& frame, Seat seat, PileCue cue);

}  // namespace war

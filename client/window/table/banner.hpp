// The band across the middle of the table: what has just happened, and any pot left lying there.
#pragma once

#include "view/narration.hpp"
#include "window/look/widgets.hpp"
#include "window/table/seat_drawing.hpp"

namespace war {

/// At the end of a game it has a button to play again.
void draw_banner(const TableFrame& frame, const Widgets& widgets, const Announcement& announcement);
[[nodiscard]] inline bool has_room_for_ending(Box area, float unit) {
  return size_of(area).x >= 310 * unit && size_of(area).y >= 125 * unit;
}
/// The end of a game with hands goes where the hand was, and so covers no card. It offers the review too.
void draw_ending_in(Box area, const TableFrame& frame, const Widgets& widgets,
                    const Announcement& announcement);
/// "1… 2… 3…", as a war's cards go down.
void draw_stake_count(const TableFrame& frame);
void draw_pot(const TableFrame& frame);

}  // namespace war

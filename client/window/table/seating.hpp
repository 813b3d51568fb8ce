// The two ways to seat a table, and what they share. Only table_layout.cpp chooses between them.
#pragma once

#include <cmath>

#include "window/cards/card_textures.hpp"
#include "window/table/table_layout.hpp"

namespace war {

// In card widths.
inline constexpr float card_pitch = 1.14F;
inline constexpr float won_width = 0.66F;
inline constexpr float card_height = atlas_cell.y / atlas_cell.x;
// In the table's units.
inline constexpr float plate_height = 44;
inline constexpr float slim_plate_height = 24;  // one line, where cards need the room
inline constexpr float band_height = 58;

struct Quarter {
  bool top;
  bool left;
  bool whole_width;
};

/// A pile is on the side of the keyboard that has its seat's key: Q and Z on the left, P and M on the right.
[[nodiscard]] constexpr bool sits_left(Seat seat) { return seat == Seat::one || seat == Seat::three; }

/// Seat 1 is nearest the player, and faces seat 2. Adding a seat moves nobody.
[[nodiscard]] inline Quarter quarter_of(Seat seat, int seats) {
  const bool top = seat == Seat::two || seat == Seat::three;
  return {top, sits_left(seat), seats < (top ? 3 : 4)};
}

/// In whole pixels.
[[nodiscard]] inline Point card_of_width(float width) {
  width = std::floor(std::max(width, 8.0F));
  return {width, std::round(width * card_height)};
}

// Neither places the pot.
/// Piles at the edges and battles in the middle, with felt between.
[[nodiscard]] TableLayout seat_with_room(Box area, float unit, SeatSet table, const Settings& settings);
/// A box for each seat, in whichever rows and columns give the largest cards.
[[nodiscard]] TableLayout seat_closely(Box area, float unit, SeatSet table, const Settings& settings);

}  // namespace war

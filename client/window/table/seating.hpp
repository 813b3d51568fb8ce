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
inline constexpr float band_height = 58;

struct Quarter {
  bool top;
  bool left;
  bool whole_width;
};

/// Seat 1 is nearest the player, and the rest follow clockwise.
[[nodiscard]] inline Quarter quarter_of(Seat seat, int seats) {
  if (seat == Seat::one) return {false, true, seats < 4};
  if (seats == 2) return {true, false, true};
  return {seat != Seat::four, seat == Seat::two, false};
}

/// In whole pixels.
[[nodiscard]] inline Point card_of_width(float width) {
  width = std::floor(std::max(width, 8.0F));
  return {width, std::round(width * card_height)};
}

// Neither places the pot.
/// Piles at the edges and battles in the middle, with felt between.
[[nodiscard]] TableLayout seat_with_room(Box area, float unit, const Snapshot& table);
/// A box for each seat, in whichever rows and columns give the largest cards.
[[nodiscard]] TableLayout seat_closely(Box area, float unit, const Snapshot& table);

}  // namespace war

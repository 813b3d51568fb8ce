// Where everything on the table goes. It is pure geometry, so that tests can ask where a card should be.
#pragma once

#include <cmath>

#include "war/play/snapshot.hpp"
#include "window/cards/atlas.hpp"

namespace war {

/// In card widths.
inline constexpr float card_height = atlas_cell.y / atlas_cell.x;
inline constexpr float card_pitch = 1.1F;
/// In a war the battle cards are this much smaller, which makes room for the shout between them.
inline constexpr float shrinking_in_war = 0.13F;

/// In whole pixels.
[[nodiscard]] inline Point card_of_width(float width) {
  width = std::floor(std::max(width, 8.0F));
  return {width, std::round(width * card_height)};
}

struct SeatLayout {
  Box area;
  Box reach;           // A press anywhere in it is one on the pile.
  float inwards = 1;   // It is 1 if the pile is on the left, and -1 if it is on the right.
  float outwards = 1;  // It is -1 above the band, and 1 below it.

  float plate_runs = 1;  // It is 1 if the name is right of the picture, and -1 if it is left.
  Box portrait;
  Box name;  // It has room for a note too, unless it is slim.
  bool name_is_under_portrait = false;
  Point count;
  bool count_is_by_name = false;
  bool is_docked = false;  // Its plate is under the hand.

  /// These two are also where cards come from and go to when there is no room to draw them.
  Box pile;
  Box won;
  bool shows_pile = true;
  bool shows_won = false;

  Box battle;  // for the face-up cards that decide a battle
  Box stakes;  // for all the others that the seat has laid in this round
  Box score;
  std::optional<Box> source;  // Its next card flies from here, if not from the pile.
};

struct TableLayout {
  Box area;
  float unit = 1;
  Point card;
  Box heading;  // It may be empty, as may the lead bar.
  Box lead;
  Box band;  // for the banner and the pot
  Box pot;
  PerSeat<SeatLayout> seats;
  bool is_abreast = false;  // All the seats are on one side of the band.
  bool has_mats = false;    // Seats are so close that each needs one, to tell its cards from the next one's.
};

/// What a table has besides its seats.
struct TableExtras {
  bool heading = false;
  bool lead = false;
  bool hand = false;  // The players' attention is on a hand, which lies outside the table.
};

/// The deciding cards lie opposite each other, and are as large as the room allows.
[[nodiscard]] TableLayout lay_out_table(Box felt, float unit, SeatSet table, const Settings& settings,
                                        TableExtras extras = {});

/// For someone who plays one opponent from a hand on an upright phone. Their own plate moves to `bar`, under
/// their hand, and the opponent's takes the whole top of the table.
void dock_plate(TableLayout& layout, Seat own, Box bar);

/// For people who each press their own key: Q, seat 1, then sits above Z, seat 3, as on the keyboard.
void seat_by_keys(TableLayout& layout, SeatSet table);

}  // namespace war

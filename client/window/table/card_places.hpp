// Where the cards that one seat has laid go, so that even a long war can be read.
#pragma once

#include <vector>

#include "view/beats.hpp"
#include "window/table/table_layout.hpp"

namespace war {

struct CardPlace {
  Box box;
  float angle = 0;
  bool decides = false;  // It is a card of the latest battle.
};

/// Of the face-up card that is `index` from the left. `war` is from 0, in peace, to 1.
[[nodiscard]] Box battle_place(const TableLayout& layout, Seat seat, int index, float war = 0);

/// One for each card that the seat has laid. Only those of the latest battle lie opposite the other seats'.
/// The rest are fanned from left to right, so that each shows its upright corner.
[[nodiscard]] std::vector<CardPlace> card_places(const TableLayout& layout, const Snapshot& table, Seat seat,
                                                 float war);

/// At rest.
[[nodiscard]] inline std::vector<CardPlace> card_places(const TableLayout& layout, const Snapshot& table,
                                                        Seat seat) {
  return card_places(layout, table, seat, is_at_war(table) ? 1 : 0);
}

}  // namespace war

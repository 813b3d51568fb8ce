// Where the cards that one seat has laid go, so that even a long war can be read.
#pragma once

#include <vector>

#include "window/table/table_layout.hpp"

namespace war {

/// For `earlier` cards and then `showing` ones, which make the score. They read from left to right in every
/// seat, so a card that is partly covered still shows its upright corner. The earlier ones shrink to fit, and
/// wrap.
[[nodiscard]] std::vector<Box> card_places(const TableLayout& layout, Seat seat, int earlier, int showing);

[[nodiscard]] inline std::vector<Box> card_places(const TableLayout& layout, const Snapshot& table,
                                                  Seat seat) {
  const SeatView& view = table.seat(seat);
  return card_places(layout, seat, static_cast<int>(view.laid.size() - view.showing.size()),
                     static_cast<int>(view.showing.size()));
}

}  // namespace war

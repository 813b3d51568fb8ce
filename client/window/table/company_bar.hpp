// What a table shows of players at other devices: a line on who is awaited, and marks on their plates.
#pragma once

#include "window/look/widgets.hpp"
#include "window/table/seat_drawing.hpp"

namespace war {

[[nodiscard]] float height_of_company_bar(const Sizing& sizing);
void draw_company_bar(const Widgets& widgets, const Company& company, Box area);
/// Over the cards: whether the seat is connected, and any cheer.
void draw_presence(const TableFrame& frame, const Company& company, Seat seat);

}  // namespace war

// What a table has besides, when its players are at several devices.
#pragma once

#include "window/look/widgets.hpp"
#include "window/table/seat_drawing.hpp"

namespace war {

[[nodiscard]] float height_of_online_bar(const Sizing& sizing);
/// The `bar` with whose turn it is, and beside each seat whether it is connected and what it has cheered.
void draw_online_bar(const TableFrame& frame, const Widgets& widgets, const OnlineStatus& online_status,
                     Box bar);

}  // namespace war

// What the table shows only at times. Each has a source file of its own.
#pragma once

#include "match/time.hpp"
#include "war/play/view.hpp"
#include "window/look/painter.hpp"
#include "window/look/widgets.hpp"
#include "window/table/seat_drawing.hpp"
#include "window/table/table_layout.hpp"

namespace war {

[[nodiscard]] float height_of_online_bar(const Sizing& sizing);
/// The `bar` with whose turn it is, and beside each seat whether it is connected and what it has cheered.
void draw_online_bar(const TableFrame& frame, const Widgets& widgets, const OnlineStatus& online_status,
                     Box bar);

/// For a game with hands: how many of each rank have not been seen, and with room, which suits.
void draw_card_board(const Widgets& widgets, Box area, float unit, const View& view);

inline constexpr Seconds confetti_time{3.2};

/// Each scrap's flight follows from its number and the time, so nothing is stored.
void draw_confetti(const Painter& painter, Box area, float unit, Seconds since_win);

}  // namespace war

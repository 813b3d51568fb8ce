// The celebration of a win. Each scrap's flight follows from its number and the time, so nothing is stored.
#pragma once

#include "match/time.hpp"
#include "window/look/painter.hpp"
#include "window/table/table_layout.hpp"

namespace war {

inline constexpr Seconds confetti_time{3.2};

void draw_confetti(const Painter& painter, Box area, float unit, Seconds since_win);

}  // namespace war

#pragma once

#include "window/look/painter.hpp"

namespace war {

/// Each scrap's flight follows from its number and the `share` of the time that has passed, so nothing is
/// stored.
void draw_confetti(const Painter& painter, Box area, float unit, float share);

}  // namespace war

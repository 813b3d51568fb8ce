// How many games lasted how many rounds, with axes, and the figures of the bar that is pointed at or tapped.
#pragma once

#include "war/odds/tally.hpp"
#include "window/look/widgets.hpp"

namespace war {

void draw_histogram(const Widgets& widgets, const Tally& tally, Box area);

}  // namespace war

// Under the table: buttons to move through the game, a graph of the rounds played, and the speed.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

/// The least width at which the bar shows anything: its buttons alone.
[[nodiscard]] float width_of_steps(const Widgets& widgets);
/// On an upright phone the area is tall, and the graph has a row of its own.
void draw_timeline_bar(const Widgets& widgets, const GameScene& scene, Speed speed, int last_round, Box area);

}  // namespace war

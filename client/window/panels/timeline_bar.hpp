// Under the table: buttons to move through the game, a graph of the rounds played, and the speed.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

/// For one of `step_actions`.
void draw_step_button(const Widgets& widgets, const GameScene& scene, Action action, Box box);
/// In a tall area the graph has a row of its own, and in a very low one it is alone.
void draw_timeline_bar(const Widgets& widgets, const GameScene& scene, Speed speed, int last_round, Box area);

}  // namespace war

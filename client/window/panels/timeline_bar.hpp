// Under the table: buttons to move through the game, and a plot of each seat's cards over the rounds played.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

/// The least width at which the bar shows anything: its buttons alone.
[[nodiscard]] float width_of_steps(const Widgets& widgets);
void draw_timeline_bar(const Widgets& widgets, const GameScene& scene, Speed speed, int last_round, Box area);

/// The last round that may be shown: all that were played, except one whose cards are still in the air.
/// `told` is the table that has been shown so far.
[[nodiscard]] int last_round_told(const SeatState& state, const Snapshot& told);

}  // namespace war

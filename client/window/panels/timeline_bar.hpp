// Under the table: buttons to move through the game, and a plot of each seat's cards over the rounds played.
#pragma once

#include "app/app.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// `told` is the table that has been shown so far, which the plot must not run ahead of.
[[nodiscard]] std::optional<Command> draw_timeline_bar(const Widgets& widgets, const App& app,
                                                       const Snapshot& told, Box area);

/// The last round that may be shown: all that were played, except one whose cards are still in the air.
[[nodiscard]] int last_round_told(const MatchView& match, const Snapshot& told);

}  // namespace war

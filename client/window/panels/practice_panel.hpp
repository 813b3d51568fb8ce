// Beside the table in Practice: the question, a number pad, and the worked answer with counting dots.
#pragma once

#include "app/play/match_view.hpp"
#include "window/look/widgets.hpp"

namespace war {

[[nodiscard]] std::optional<Command> draw_practice_panel(const Widgets& widgets, const MatchView& match,
                                                         Box area);

}  // namespace war

// Beside the table in Practice: the question, a number pad, and the worked answer with counting dots.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

void draw_practice_panel(const Widgets& widgets, const GameScene& scene, Box area);

}  // namespace war

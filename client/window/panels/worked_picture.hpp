// A worked answer as dots to count.
#pragma once

#include "app/play/quiz.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// A sum is rows of five, a difference has dots crossed out, a product is a rectangle, and a comparison a row
/// each.
void draw_counting_dots(const Widgets& widgets, const Question& question, Box area);

}  // namespace war

// A worked answer as a picture.
#pragma once

#include "match/quiz.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// Dots to count or cross out, an array for a product, a number line where anything is below zero, bars for
/// fractions, or tens and ones.
void draw_worked_picture(const Widgets& widgets, const Question& question, Box area);

}  // namespace war

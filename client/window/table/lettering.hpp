// Buttons and wrapped words at given places on the table.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

void button_in(const Widgets& widgets, Box box, const Control& control);
/// On as many lines as the box has room for.
void draw_lines(const Painter& painter, Box box, const std::string& words, TextStyle style);

}  // namespace war

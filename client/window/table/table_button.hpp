// Buttons at given places on the table.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

void button_in(const Widgets& widgets, Box box, const Control& control);

}  // namespace war

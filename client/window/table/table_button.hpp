// Buttons at given places on the table.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

/// `face` is for one that does not stand out.
void button_in(const Widgets& widgets, Box box, const Control& control, Face face = Face::caption);

}  // namespace war

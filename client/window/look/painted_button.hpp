// The buttons of the table, which lie wherever its layout puts them.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

enum class Ground { dark, paper };

/// One that `stands_out` is gold.
void button_in(const Widgets& widgets, Box box, const Control& control, Ground ground = Ground::dark);
/// Only its looks.
void paint_button(const Painter& painter, Box box, const Control& control, Ground ground, float unit,
                  bool is_hovered = false);
/// With room on each side of its words.
[[nodiscard]] float width_of_button(const Widgets& widgets, const Control& control);

}  // namespace war

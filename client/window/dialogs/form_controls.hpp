// The controls of a form, in each of their looks.
#pragma once

#include <span>

#include "window/look/widgets.hpp"

namespace war {

/// For any look but a field or a list. A caption takes `indent`.
void draw_controls(const Widgets& widgets, const Controls& controls, float indent);

/// Returns whether Enter or the button beside it was pressed.
bool draw_field(const Widgets& widgets, const Controls& controls, float indent, bool take_keys);

/// With its picture and its name.
void draw_player_button(const Widgets& widgets, const Control& control, Point size);

/// The buttons at the foot of a dialog. With `take_keys`, the usual one does.
void draw_footer(const Widgets& widgets, std::span<const Control> buttons, bool take_keys);

}  // namespace war

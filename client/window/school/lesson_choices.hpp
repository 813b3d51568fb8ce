// The widgets that set a lesson up.
#pragma once

#include "app/keeping/preferences.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// Its topic, and for times tables which of them.
void draw_level_choice(const Widgets& widgets, MathsLevel& level);

/// The length of a lesson, and the time within which an answer counts as known.
void draw_lesson_settings(const Widgets& widgets, Preferences& preferences);

}  // namespace war

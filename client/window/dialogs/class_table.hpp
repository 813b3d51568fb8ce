// The class, a row to a pupil. A press on a row ticks it.
#pragma once

#include <span>

#include "window/look/widgets.hpp"

namespace war {

/// Each has the level, the days and the trend as `cells`, and the share known as `number`.
void draw_class_table(const Widgets& widgets, std::span<const Control> pupils, float height);

}  // namespace war

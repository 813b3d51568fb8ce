#pragma once

#include "view/medal.hpp"
#include "window/look/painter.hpp"

namespace war {

/// It lies in shadow until it is earned. Its rim is outside `radius`.
void draw_medal(const Painter& painter, Point centre, float radius, const Medal& medal);

}  // namespace war

// The lists of a form, which scroll.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

[[nodiscard]] inline bool is_list(Look look) { return look >= Look::tiles; }

/// With `follow`, it scrolls to the last item that is chosen.
void draw_list(const Widgets& widgets, const Controls& list, float height, bool follow);

}  // namespace war

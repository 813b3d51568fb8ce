// The one look of a main button, and of whatever is chosen.
#pragma once

#include "window/look/painter.hpp"

namespace war {

/// Returns its top, which stands a little above its foot.
Box paint_gold(const Painter& painter, Box box, float unit, bool is_lit);

/// A green edge, on a pale green ground.
void paint_chosen(const Painter& painter, Box box, float rounding);
/// Only the edge, for a picture.
void paint_chosen_edge(const Painter& painter, Box box, float rounding);
/// A tick on a disc, since colour alone must not tell which is chosen.
void paint_tick_badge(const Painter& painter, Point centre, float radius);
void paint_tick_box(const Painter& painter, Box box, bool is_ticked);

}  // namespace war

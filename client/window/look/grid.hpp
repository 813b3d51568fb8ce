// A table of text with headings.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

/// Where the columns cannot stand side by side, each row becomes a paragraph.
void draw_grid(const Widgets& widgets, const Grid& grid);

}  // namespace war

// A table of text with headings.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

struct Column {
  std::string_view heading;
  float weight = 1;
};

using GridRows = std::vector<std::vector<std::string>>;

/// The `marked` row stands out. Where the columns cannot stand side by side, each row becomes a paragraph.
void draw_grid(const Widgets& widgets, const char* id, std::span<const Column> columns, const GridRows& rows,
               int marked = -1);

}  // namespace war

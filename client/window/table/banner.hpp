// The band between the seats: what has just happened, and any pot left lying there.
#pragma once

#include "view/narration.hpp"
#include "window/table/table_frame.hpp"

namespace war {

/// A `highlight` is a detail in gold.
void draw_banner(const Painter& painter, const TableLayout& layout, const Announcement& announcement,
                 bool has_pot, Colour ground = palette::panel, bool highlight = false);
void draw_pot(const Painter& painter, CardTextures& cards, const TableLayout& layout, int pot);
/// All of it, for a game.
void draw_band(const TableFrame& frame);

}  // namespace war

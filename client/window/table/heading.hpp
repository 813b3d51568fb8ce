// How the game stands: its name, the round, and the bar that shows who is ahead.
#pragma once

#include "window/table/table_frame.hpp"

namespace war {

/// Without `has_title`, it gives only a challenge's name, since the rest is in the menu's bar.
void draw_heading(const TableFrame& frame, bool has_title);
void draw_lead_bar(const TableFrame& frame);

}  // namespace war

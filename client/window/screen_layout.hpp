// How the window is shared out between the menu bar, the table, the side panel and the timeline.
#pragma once

#include "app/keeping/preferences.hpp"
#include "window/machine/geometry.hpp"

namespace war {

struct ScreenLayout {
  float scale = 1;       // of menus, panels and dialogs
  float text_scale = 1;  // of the words on the table
  Box table;
  Box side;  // no width if there is no panel
  Box timeline;
};

[[nodiscard]] ScreenLayout lay_out_screen(Point size, float desktop_scale, const Preferences& preferences);

}  // namespace war

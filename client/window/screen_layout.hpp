// How the window is shared out between the menu, the table, the side panel and the timeline.
#pragma once

#include "shown/preferences.hpp"
#include "window/look/sizing.hpp"
#include "window/machine/geometry.hpp"

namespace war {

struct ScreenLayout {
  Sizing sizing;
  Box menu;
  Box table;
  Box hand;  // under the table, or beside it on a low screen; empty if there is no hand
  Box side;  // beside the table, or under it on an upright screen; empty if there is no panel
  Box timeline;
};

/// A lesson has a bar of its own in the menu's place, and no timeline.
enum class ScreenUse { game, game_with_hand, lesson };

/// `density` is how many of `size`'s pixels make one of an ordinary screen.
[[nodiscard]] ScreenLayout lay_out_screen(Point size, float density, const Preferences& preferences,
                                          Pointing pointing = Pointing::mouse,
                                          ScreenUse use = ScreenUse::game, bool has_questions = false);

}  // namespace war

// How the window is shared out between the menu, the table, the side panel and the timeline.
#pragma once

#include "view/preferences.hpp"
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
  Box notice;  // above the table; empty unless a notice has asked for room
  Box result;  // all that the end of a game covers
};

/// On an upright phone, the game's name and round are there and not on the table.
[[nodiscard]] inline bool menu_has_title(const ScreenLayout& layout) {
  return layout.sizing.compact && layout.menu.low.y == 0;
}

[[nodiscard]] inline bool has_step_buttons(const ScreenLayout& layout) {
  return size_of(layout.timeline).y >= layout.sizing.target;
}

/// Whether the hand and the questions take turns in one place.
[[nodiscard]] inline bool shares_panel(const ScreenLayout& layout) {
  return layout.hand.low == layout.side.low && size_of(layout.hand).y > 0;
}

/// A lesson has a bar of its own in the menu's place, and no timeline.
enum class ScreenUse { game, game_with_hand, lesson };

/// `density` is how many of `size`'s pixels make one of an ordinary screen. The notice is at least
/// `notice_height` high.
[[nodiscard]] ScreenLayout lay_out_screen(Point size, float density, const Preferences& preferences,
                                          Pointing pointing = Pointing::mouse,
                                          ScreenUse use = ScreenUse::game, bool has_questions = false,
                                          float notice_height = 0);

}  // namespace war

// How large things are drawn, which follows from the screen and from what points at it.
#pragma once

#include "window/machine/input_events.hpp"

namespace war {

struct Sizing {
  float scale = 1;        // of menus, panels and dialogs
  float table_scale = 1;  // of the words on the table
  float least_text = 0;   // no text is drawn smaller, in pixels
  float target = 0;       // nothing that is pressed is lower or narrower, in pixels
  bool compact = false;   // the menu is folded into one button, and dialogs fill the screen
  Pointing pointing = Pointing::mouse;

  bool operator==(const Sizing&) const = default;
};

}  // namespace war

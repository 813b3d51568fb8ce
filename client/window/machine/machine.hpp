// All that the window needs from the system that it runs on. client/systems has a folder for each.
#pragma once

#include "window/machine/accessibility.hpp"
#include "window/machine/font_source.hpp"
#include "window/machine/graphics.hpp"
#include "window/machine/speaker.hpp"
#include "window/machine/surface.hpp"
#include "window/machine/text_entry.hpp"
#include "window/machine/voice.hpp"

namespace war {

struct Machine {
  Surface& surface;
  Graphics& graphics;
  FontSource& fonts;
  Speaker& speaker;
  TextEntry* text_entry = nullptr;  // without one, the window draws its own
  Voice* voice = nullptr;
  AccessibilityBridge* accessibility = nullptr;  // without one, the voice tells which control has the keys
};

}  // namespace war

// All that the window needs from the system that it runs on. client/systems has a folder for each.
#pragma once

#include "window/machine/file_chooser.hpp"
#include "window/machine/font_source.hpp"
#include "window/machine/speaker.hpp"
#include "window/machine/surface.hpp"
#include "window/machine/text_entry.hpp"

namespace war {

struct Machine {
  Surface& surface;
  FontSource& fonts;
  Speaker& speaker;
  // Without these, the window draws its own.
  FileChooser* chooser = nullptr;
  TextEntry* text_entry = nullptr;
};

}  // namespace war

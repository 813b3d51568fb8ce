// All that the window needs from the system that it runs on. client/systems has a folder for each.
#pragma once

#include "window/machine/font_source.hpp"
#include "window/machine/speaker.hpp"
#include "window/machine/surface.hpp"

namespace war {

struct Machine {
  Surface& surface;
  FontSource& fonts;
  Speaker& speaker;
};

}  // namespace war

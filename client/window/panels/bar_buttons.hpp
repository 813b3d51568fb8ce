// Buttons that are known by their pictures, for someone who cannot read the words around them.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

// Each is drawn at the cursor.
void draw_globe_button(const Widgets& widgets, Point size);
/// It has the last words said again.
void draw_speaker_button(const Widgets& widgets, Point size);

}  // namespace war

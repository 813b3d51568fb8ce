#pragma once

#include "window/look/sizing.hpp"

namespace war {

/// Gives menus and dialogs the game's look.
void style_imgui(const Sizing& sizing);

}  // namespace war

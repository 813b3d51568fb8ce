#pragma once

#include "window/look/sizing.hpp"

namespace war {

/// Gives menus and dialogs the game's look.
void apply_theme(const Sizing& sizing);

}  // namespace war

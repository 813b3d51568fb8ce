#pragma once

namespace war {

/// Gives menus and dialogs the game's look, with every size multiplied by `scale`.
void apply_theme(float scale);

}  // namespace war

// The tree of controls, in words for someone who cannot see it.
#pragma once

#include "view/controller.hpp"
#include "window/control_tree.hpp"
#include "window/machine/accessibility.hpp"

namespace war {

[[nodiscard]] AccessibleNodes accessible_nodes_of(const ControlTree& tree, const Screen& screen);
/// Its name, what it holds, and its state.
[[nodiscard]] Phrase spoken(const Control& control);

}  // namespace war

// The tree of controls, in words for someone who cannot see it.
#pragma once

#include "view/controller.hpp"
#include "window/control_tree.hpp"
#include "window/machine/accessibility.hpp"

namespace war {

/// The table has no focus of its own, so there it is on the control that sends what Enter stands for.
[[nodiscard]] AccessibleNodes accessible_nodes_of(const ControlTree& tree, const Screen& screen,
                                                  const std::optional<Command>& for_enter = {});
/// Its name, what it holds, and its state.
[[nodiscard]] Phrase spoken(const Control& control);

}  // namespace war

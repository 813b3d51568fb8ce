// The tree of controls, in words for someone who cannot see it.
#pragma once

#include "view/controller.hpp"
#include "window/control_tree.hpp"
#include "window/machine/mirror.hpp"

namespace war {

[[nodiscard]] Reflections reflections_of(const ControlTree& tree, const Screen& screen);
/// Its name, what it holds, and its state.
[[nodiscard]] Phrase spoken(const Control& control);

}  // namespace war

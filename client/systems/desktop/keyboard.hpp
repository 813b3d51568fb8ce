#pragma once

#include "window/machine/input_events.hpp"

namespace war {

/// GLFW's key codes are places on a US keyboard. This goes by what the key types on the player's own.
[[nodiscard]] KeyPressed translate_key(int glfw_key, int scancode, int modifiers);

}  // namespace war

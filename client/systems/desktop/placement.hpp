// Where the window goes on the desktop, in GLFW's screen units.
#pragma once

#include <span>

#include "window/machine/geometry.hpp"

namespace war {

/// The index of the monitor that has most of the window, or 0 if none has any.
[[nodiscard]] inline std::size_t monitor_under(Box window, std::span<const Box> monitors) {
  const auto shared = [&](Box monitor) {
    const Point low{std::max(window.low.x, monitor.low.x), std::max(window.low.y, monitor.low.y)};
    const Point high{std::min(window.high.x, monitor.high.x), std::min(window.high.y, monitor.high.y)};
    return std::max(high.x - low.x, 0.0F) * std::max(high.y - low.y, 0.0F);
  };
  return std::ranges::max_element(monitors, {}, shared) - monitors.begin();
}

}  // namespace war

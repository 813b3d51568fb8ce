// The app never reads a clock: it is told the time, so that tests can make it pass.
#pragma once

#include <chrono>

namespace war {

using Seconds = std::chrono::duration<double>;
using Time = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

inline constexpr Time never = Time::max();

}  // namespace war

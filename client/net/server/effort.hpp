// Work on the server's loop is counted, and not timed, so that it is shared out alike on every machine.
#pragma once

#include <cstdint>

namespace war {

/// One is about a battle that nobody sees, or a tenth of a microsecond.
using Effort = std::int64_t;

inline constexpr Effort effort_of_a_step = 30;
inline constexpr Effort effort_of_a_replayed_card = 10;
inline constexpr Effort effort_of_an_instant_thought = 200;

[[nodiscard]] constexpr Effort effort_of_writing(std::size_t bytes) {
  return static_cast<Effort>(bytes / 10);
}

}  // namespace war

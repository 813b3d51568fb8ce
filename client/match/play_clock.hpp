// The time that people spend at a game or a lesson, which is what a time limit counts.
#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "match/time.hpp"

namespace war {

class PlayClock {
 public:
  /// The time since the last call. Whoever takes longer than half a minute has left the table.
  [[nodiscard]] Seconds lap(Time now) {
    return std::min(now - std::exchange(last_, now).value_or(now), Seconds{30});
  }
  /// Until the next lap.
  void stop() { last_.reset(); }

 private:
  std::optional<Time> last_;
};

}  // namespace war

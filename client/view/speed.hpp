// How fast cards move, and how fast autoplay goes.
#pragma once

#include <array>
#include <string_view>

#include "match/time.hpp"
#include "war/text/phrase.hpp"

namespace war {

enum class Speed { slow, steady, normal, quick, fast, instant };

inline constexpr std::array speed_names{msgid_as("speed", "Slow"),   msgid_as("speed", "Steady"),
                                        msgid_as("speed", "Normal"), msgid_as("speed", "Quick"),
                                        msgid_as("speed", "Fast"),   msgid_as("speed", "Instant")};

/// From one ordinary battle to the next under autoplay.
[[nodiscard]] constexpr Seconds battle_time(Speed speed) {
  return Seconds{std::array{3.5, 2.2, 1.5, 0.7, 0.2, 1.0 / 60}.at(static_cast<std::size_t>(speed))};
}
/// How many times as long the cards take to move as at Normal speed.
[[nodiscard]] constexpr double slowness_of(Speed speed) {
  return std::array{2.2, 1.5, 1.0, 0.6, 0.25, 0.0}.at(static_cast<std::size_t>(speed));
}
/// For which a result that has landed is safe from the next press.
inline constexpr Seconds reading_time{0.7};

}  // namespace war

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

/// From one battle to the next under autoplay. A battle that follows a tie gets twice this.
[[nodiscard]] constexpr Seconds battle_time(Speed speed) {
  return Seconds{std::array{3.5, 2.2, 1.5, 0.7, 0.2, 1.0 / 60}.at(static_cast<std::size_t>(speed))};
}
/// How much of that the cards spend moving.
[[nodiscard]] constexpr Seconds motion_time(Speed speed) {
  return Seconds{std::array{1.5, 1.0, 0.7, 0.4, 0.15, 0.0}.at(static_cast<std::size_t>(speed))};
}
/// How many times as long they move when a war's cards are counted out.
inline constexpr double slower_in_war = 2.4;
/// For which a result that has landed is safe from the next press.
inline constexpr Seconds reading_time{0.7};

}  // namespace war

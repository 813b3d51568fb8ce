// How fast cards move, and how fast autoplay goes.
#pragma once

#include <array>
#include <string_view>

#include "match/time.hpp"

namespace war {

enum class Speed { slow, steady, normal, quick, fast, instant };

inline constexpr std::array<std::string_view, 6> speed_names{"Slow",  "Steady", "Normal",
                                                             "Quick", "Fast",   "Instant"};

/// From one battle to the next under autoplay. A battle that follows a tie gets twice this.
[[nodiscard]] Seconds battle_time(Speed speed);
/// How much of that the cards spend moving.
[[nodiscard]] Seconds motion_time(Speed speed);
/// How many times as long they move when a war's cards are counted out.
inline constexpr double slower_in_war = 2.4;
/// For which a result that has landed is safe from the next press.
inline constexpr Seconds reading_time{0.7};

}  // namespace war

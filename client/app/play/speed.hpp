// How fast cards move, and how fast autoplay goes.
#pragma once

#include <array>
#include <string_view>

#include "app/time.hpp"
#include "war/odds/tally.hpp"

namespace war {

enum class Speed { slow, steady, normal, quick, fast, instant };

inline constexpr std::array<std::string_view, 6> speed_names{"Slow",  "Steady", "Normal",
                                                             "Quick", "Fast",   "Instant"};

/// From one battle to the next under autoplay. A battle that follows a tie gets twice this.
[[nodiscard]] Seconds battle_time(Speed speed);
/// How much of that the cards spend moving.
[[nodiscard]] Seconds motion_time(Speed speed);

/// How long autoplay takes over a game of median length.
[[nodiscard]] Seconds typical_time(const Tally& tally, Speed speed);

}  // namespace war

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
[[nodiscard]] Seconds battle_time(Speed speed);
/// How much of that the cards spend moving.
[[nodiscard]] Seconds motion_time(Speed speed);
/// How many times as long they move when a war's cards are counted out.
inline constexpr double slower_in_war = 2.4;
/// For which a result that has landed is safe from the next press.
inline constexpr Seconds reading_time{0.7};

}  // namespace war

// The game's sounds, made from noise and sine waves.
#pragma once

#include <cstdint>
#include <vector>

namespace war {

enum class Sound { flip, sweep, knock, war, big_war, stake, roll, spoils, prize, win, game_over };
inline constexpr int sound_count = static_cast<int>(Sound::game_over) + 1;
inline constexpr int sample_rate = 24'000;

/// One channel.
[[nodiscard]] std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace war

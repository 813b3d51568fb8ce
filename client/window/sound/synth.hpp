// The game's sounds, made from noise and sine waves.
#pragma once

#include <cstdint>
#include <vector>

namespace war {

enum class Sound { flip, sweep, war, win };
inline constexpr int sound_count = 4;
inline constexpr int sample_rate = 44'100;

/// One channel.
[[nodiscard]] std::vector<std::int16_t> synthesise(Sound sound);

}  // namespace war

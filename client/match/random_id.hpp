#pragma once

#include <cstdint>
#include <limits>
#include <random>

namespace war {

/// 64 random bits that are never one of the small reserved ids.
[[nodiscard]] inline std::uint64_t random_id() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{1ULL << 60U,
                                                      std::numeric_limits<std::uint64_t>::max()}(device);
}

}  // namespace war

// The one source of chance in a game: SplitMix64, started from the deal number.
// People pass deal numbers to each other, so not one bit of this may ever change.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace war {

enum class DealNumber : std::uint64_t {};

[[nodiscard]] constexpr DealNumber operator+(DealNumber deal, std::uint64_t step) {
  return DealNumber{static_cast<std::uint64_t>(deal) + step};
}
[[nodiscard]] inline std::string to_string(DealNumber deal) {
  return std::to_string(static_cast<std::uint64_t>(deal));
}

inline constexpr std::uint64_t splitmix_step = 0x9E3779B97F4A7C15;
inline constexpr std::uint64_t splitmix_first = 0xBF58476D1CE4E5B9;
inline constexpr std::uint64_t splitmix_second = 0x94D049BB133111EB;

class RandomStream {
 public:
  constexpr RandomStream() = default;
  constexpr explicit RandomStream(DealNumber deal) : state_(static_cast<std::uint64_t>(deal)) {}

  constexpr std::uint64_t draw() {
    state_ += splitmix_step;
    std::uint64_t z = (state_ ^ (state_ >> 30U)) * splitmix_first;
    z = (z ^ (z >> 27U)) * splitmix_second;
    return z ^ (z >> 31U);
  }

  /// One draw, scaled to 0 .. count - 1.
  constexpr std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(((draw() >> 32U) * count) >> 32U);
  }

  template <class Item>
  constexpr void shuffle(std::span<Item> items) {
    for (std::size_t count = items.size(); count > 1; --count)
      std::swap(items[count - 1], items[below(count)]);
  }

  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

  constexpr bool operator==(const RandomStream&) const = default;

 private:
  std::uint64_t state_ = 0;
};

}  // namespace war

// What the people at a table keep beside the cards. None of it changes how a round is played.
#pragma once

#include <chrono>
#include <optional>

#include "war/cards/seat.hpp"

namespace war {

/// A running score of answers. Only a first try can be right.
struct Marks {
  int asked = 0;
  int right = 0;
  bool operator==(const Marks&) const = default;
};

inline void mark(Marks& marks, bool right) {
  ++marks.asked;
  marks.right += right ? 1 : 0;
}

inline constexpr std::chrono::minutes longest_time_limit{240};

struct Occasion {
  std::chrono::minutes time_limit{};  // zero for none
  std::chrono::milliseconds time_played{};
  PerSeat<int> games_won{};         // by these players, before this game
  std::optional<bool> questions{};  // whether Practice is on, if that was ever settled
  PerSeat<Marks> marks{};
  bool operator==(const Occasion&) const = default;
};

}  // namespace war

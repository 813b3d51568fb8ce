// The computer's levels as characters, for games in which it chooses its cards.
#pragma once

#include "match/seat_state.hpp"

namespace war {

struct Opponent {
  Level level{};
  std::string_view name;
  std::string_view title;  // of its level
  Emblem emblem;
  std::string_view style;  // enough to learn to beat it by
};

[[nodiscard]] const Opponent& opponent_at(Level level);

/// Each computer takes its level's name and picture. Saves and records still call it the computer.
[[nodiscard]] std::vector<Sitter> with_opponents(std::vector<Sitter> sitters);

}  // namespace war

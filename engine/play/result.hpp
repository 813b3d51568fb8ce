// How a game came out, or how it stands.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "war/cards/seat.hpp"

namespace war {

/// Where a game that nobody watches is given up, unless it is told otherwise.
inline constexpr int default_max_rounds = 1'000'000;

enum class Outcome : std::uint8_t { unfinished, win, draw, endless };

[[nodiscard]] constexpr std::string_view to_string(Outcome outcome) {
  return std::array{"unfinished", "win", "draw", "endless"}.at(static_cast<std::size_t>(outcome));
}

struct Loop {
  int start = 0;   // the round after which the position first stood
  int length = 0;  // rounds until it stood again

  bool operator==(const Loop&) const = default;
};

struct Result {
  Outcome outcome = Outcome::unfinished;
  std::optional<Seat> winner;
  int rounds = 0;
  int wars = 0;
  PerSeat<int> cards;        // what each seat owns
  std::optional<Loop> loop;  // only if endless

  bool operator==(const Result&) const = default;
};

}  // namespace war

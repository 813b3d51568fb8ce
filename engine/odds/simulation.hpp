// Playing a range of deals on several threads. Blocks of games are tallied in deal order, so the
// figures do not depend on the threads, and a run that is stopped covers its first deals with no gap.
#pragma once

#include <functional>

#include "war/odds/tally.hpp"

namespace war {

/// Loop finding looks three times as far ahead, which must fit an int.
inline constexpr int highest_max_rounds = 500'000'000;

struct SimulationPlan {
  Rules rules;
  Start first;
  std::uint64_t games = 0;
  int max_rounds = default_max_rounds;
  int threads = 1;
  Levels levels{};
  HandOrder hand_order = HandOrder::as_given;
};

/// Told of each block, in deal order and never twice at once, with the tally up to its end.
using BlockListener =
    std::function<void(DealNumber first, std::span<const GameRow> rows, const Tally& so_far)>;

/// Throws Error if the deals would run past the last deal number.
void check_range(DealNumber first, std::uint64_t games);

/// Throws what check_range throws, and what `listener` does.
[[nodiscard]] Tally simulate(const SimulationPlan& plan, const std::stop_token& stop = {},
                             const BlockListener& listener = {});

}  // namespace war

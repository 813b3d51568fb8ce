// The tuned paths behind play_batch. Private to the engine.
#pragma once

#include "war/odds/batch.hpp"

namespace war::tuned {

struct Job {
  Settings settings;
  Start first;
  int max_rounds = 0;
  std::span<GameRow> rows;
  std::stop_token stop;
  HandOrder hand_order = HandOrder::as_given;
};

void play_scalar(const Job& job);

// These return false, having played nothing, if they cannot play these rules on this processor.
bool play_runs(const Job& job);
bool play_lanes(const Job& job);
/// Whichever of those two suits the processor.
bool play_vector(const Job& job);

}  // namespace war::tuned

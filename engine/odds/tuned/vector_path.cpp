#include <hwy/targets.h>

#include "war/odds/tuned/paths.hpp"

namespace war::tuned {

bool play_vector(const Job& job) {
  // Better targets have lower bits, so this takes in those that Highway has yet to name.
  const bool has_eight_lanes = (hwy::SupportedTargets() & (HWY_AVX2 - 1)) != 0;
  return (has_eight_lanes && play_lanes(job)) || play_runs(job);
}

}  // namespace war::tuned

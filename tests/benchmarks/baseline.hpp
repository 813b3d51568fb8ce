// War as a competent programmer would write it on a first try: the yardstick for the simulator.
// It plays by the same rules, but with its own shuffles, so its games are not the engine's.
#pragma once

#include <random>

#include "war/rules/settings.hpp"

namespace war::baseline {

/// Two seats. It covers what the built-in variants use. Returns the rounds played.
[[nodiscard]] int play(const Settings& settings, std::mt19937_64& random);

}  // namespace war::baseline

// The report of a simulation, for people.
#pragma once

#include "war/odds/simulation.hpp"

namespace war::text {

/// `names` has an entry for each seat.
[[nodiscard]] std::string simulation(const SimulationPlan& plan, std::span<const std::optional<Name>> names,
                                     const Tally& tally);

}  // namespace war::text

// A table's game, played again on the device from what the server tells once it is over.
#pragma once

#include "net/protocol/remote_state.hpp"

namespace war {

/// `state` is its last. This device's `players` take their seats. Throws Error if it does not replay.
[[nodiscard]] Match finished_match(wire::Table table, const SeatState& state, const wire::Ending& ending,
                                   const PerSeat<std::optional<Player>>& players);

}  // namespace war

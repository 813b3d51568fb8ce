// The last few cards of a game for two, worked out exactly.
#pragma once

#include "war/play/view.hpp"

namespace war {

enum class Ending { loss, draw, win };

/// Whether every card that is left can be told from this view, and they are few enough for `best_ending`.
[[nodiscard]] bool is_endgame(const View& view);
/// What `seat` can make sure of, whatever the other does.
[[nodiscard]] Ending best_ending(const Referee& referee, Position position, Seat seat);
/// The same, for the seat whose view of an endgame this is, once it has laid `card`.
[[nodiscard]] Ending sure_ending(const View& view, Card card);

}  // namespace war

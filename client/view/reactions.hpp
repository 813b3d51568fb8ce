// How the players' pictures take what has just happened.
#pragma once

#include "match/seat_state.hpp"

namespace war {

enum class Mood { calm, glad, tense, worried };

struct Reaction {
  Mood mood = Mood::calm;
  Phrase remark{};  // Only the computer makes any, and only where it chooses its cards.
};

/// `table` is the one on show, which may be a battle behind the state's own.
[[nodiscard]] Reaction reaction_of(const SeatState& state, const Snapshot& table, Seat seat);

}  // namespace war

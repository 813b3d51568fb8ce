// The ladder: short matches of Strategy War, each of which opens the next opponent.
#pragma once

#include "app/core/app_context.hpp"

namespace war {

/// The levels that this player has beaten in a match.
[[nodiscard]] std::set<ComputerLevel> beaten_by(const PlayerList& list, PlayerId player);
/// The bottom rung is always open, and so is the one above any that has been beaten.
[[nodiscard]] bool is_open(ComputerLevel level, const std::set<ComputerLevel>& beaten);

/// Strategy War for this person, in seat 1, against one computer.
[[nodiscard]] Match challenge_match(AppContext& context, PlayerId player, ComputerLevel level,
                                    DealNumber deal, const MatchInfo& match_info);
/// Its first game.
[[nodiscard]] Match ladder_match(AppContext& context, PlayerId player, ComputerLevel level);
/// Who has won the match that this game belongs to, if anyone has yet.
[[nodiscard]] std::optional<Seat> match_winner(const Match& match);

/// The line on the table that names the rung or the day. It is empty for an ordinary game.
[[nodiscard]] Phrase challenge_title(const Match& match);

}  // namespace war

// Making the next match, from what was chosen or from the last one.
#pragma once

#include "app/core/app_context.hpp"
#include "options/game_options.hpp"

namespace war {

/// Who sat where the last time, or someone against the computer.
[[nodiscard]] std::vector<PlayerId> usual_seats(AppContext& context);
/// As the last one was set up.
[[nodiscard]] Match usual_match(AppContext& context);
/// Throws Error, or UsageError for a name that is in two seats.
[[nodiscard]] Match chosen_match(AppContext& context, const ChosenGame& chosen);

[[nodiscard]] Match new_match(const Rules& rules, const Start& start, const std::vector<Player>& players,
                              const MatchInfo& match_info = {});
/// The same players and rules with the first deal, from that of `match` on, which gives the head start.
[[nodiscard]] Match with_head_start(const Match& match, HeadStart head_start);
// In these the same players keep their running score and their time limit.
[[nodiscard]] Match match_after(const Match& last, const Rules& rules, const Start& start);
/// With a new deal, and any head start. On the ladder it is the next game of the same match.
[[nodiscard]] Match game_after(const Match& last);
[[nodiscard]] Match restarted(const Match& last);
/// With the same deal, if that is untouched and gave no help.
[[nodiscard]] Match under_rules(const Match& last, const Rules& rules);
/// `rules`, but stopping when the first is out if `last` does so by the players' own choice.
[[nodiscard]] Rules with_ending_of(const Match& last, const Rules& rules, const Preferences& preferences);

}  // namespace war

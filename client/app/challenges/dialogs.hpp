// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/game/saved_games.hpp"

namespace war {

void open_ladder(AppContext& context, SavedGames& saved_games);
void open_calendar(AppContext& context, SavedGames& saved_games);
/// For the first person at the table who has not played it, or else the first.
void play_todays_deal(AppContext& context, SavedGames& saved_games);
/// Whether the command would cost the match's cup or star.
[[nodiscard]] bool would_forfeit(const Match& match, const Command& command);
void ask_to_forfeit(AppContext& context, Challenge challenge, Action action, const Callback& go_ahead);

}  // namespace war

// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/game/library.hpp"

namespace war {

void open_ladder(AppContext& context, Library& library);
void open_calendar(AppContext& context, Library& library);
/// For the first person at the table who has not played it, or else the first.
void play_todays_deal(AppContext& context, Library& library);
/// Whether the command would cost the match's cup or star.
[[nodiscard]] bool would_forfeit(const Match& match, const Command& command);
void ask_to_forfeit(AppContext& context, Challenge challenge, Action action, const Callback& go_ahead);

}  // namespace war

// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/game/library.hpp"

namespace war {

void open_ladder(Device& device, Library& library);
void open_calendar(Device& device, Library& library);
/// For the first person at the table who has not played it, or else the first.
void play_todays_deal(Device& device, Library& library);
/// Whether the command would cost the match's cup or star.
[[nodiscard]] bool would_forfeit(const Match& match, const Command& command);
void ask_to_forfeit(Device& device, Challenge challenge, Action action, const Deed& go_ahead);

}  // namespace war

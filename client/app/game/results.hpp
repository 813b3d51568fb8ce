#pragma once

#include "app/core/app_context.hpp"
#include "view/scenes.hpp"

namespace war {

/// Counts a match that is over for the listed players in it, and returns any badges that it has earned.
[[nodiscard]] RecordNews record_result(AppContext& context, const Match& match);
/// Whether the player is on the list, and has never finished a game with a hand of cards.
[[nodiscard]] bool is_new_to_hands(const PlayerList& list, PlayerId player);

/// Keeps an answer from Practice, and tells of any badge that it earns.
void record_answer(AppContext& context, const SeatedPlayer& seated_player, const FirstAnswer& answer);

}  // namespace war

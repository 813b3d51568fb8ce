// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/game/saved_games.hpp"

namespace war {

void open_odds(AppContext& context, SavedGames& saved_games, const GameBackend& game);

}  // namespace war

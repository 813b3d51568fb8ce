// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/core/app_context.hpp"
#include "app/game/game_activity.hpp"

namespace war {

void open_preferences(AppContext& context, const GameActivity& game);
void open_languages(AppContext& context);

}  // namespace war

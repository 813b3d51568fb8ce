// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/core/device.hpp"
#include "app/game/game_activity.hpp"

namespace war {

void open_preferences(Device& device, const GameActivity& table);
void open_languages(Device& device);

}  // namespace war

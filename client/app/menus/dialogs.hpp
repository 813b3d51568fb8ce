// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/core/device.hpp"
#include "app/game/game_activity.hpp"

namespace war {

void open_how_to_play(Device& device, const GameActivity& table);
void open_about(Device& device);
void open_menu(Device& device, const Controller& app);

}  // namespace war

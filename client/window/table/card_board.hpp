// For a game with hands: how many of each rank have not been seen, and with room, which suits.
#pragma once

#include "war/play/view.hpp"
#include "window/look/widgets.hpp"

namespace war {

void draw_card_board(const Widgets& widgets, Box area, float unit, const View& view);

}  // namespace war

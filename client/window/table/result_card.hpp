// The card that ends a game.
#pragma once

#include "view/game_result.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// `risen` is from 0 to 1. Its buttons take no press until it is 1, so that a child who is still tapping sees
/// it.
void draw_result_card(const Widgets& widgets, Box area, const GameScene& scene, const GameResult& result,
                      float risen);

}  // namespace war

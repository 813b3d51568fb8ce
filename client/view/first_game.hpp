// What a player is told in their first game with a hand of cards.
#pragma once

#include "view/scenes.hpp"

namespace war {

/// Empty unless a newcomer is about to make a kind of choice that they have hardly made yet.
[[nodiscard]] Phrase first_game_prompt(const GameScene& scene);

}  // namespace war

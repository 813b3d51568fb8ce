// For a game with hands: how many cards of each rank have not been seen.
#pragma once

#include <map>

#include "war/play/view.hpp"
#include "window/look/widgets.hpp"

namespace war {

/// It has every rank that is in the game.
using UnseenRanks = std::map<Rank, int>;

[[nodiscard]] UnseenRanks unseen_ranks(const View& view);
void draw_card_board(const Widgets& widgets, Box area, const UnseenRanks& ranks);

}  // namespace war

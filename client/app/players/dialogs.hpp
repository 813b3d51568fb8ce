// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/game/saved_games.hpp"

namespace war {

/// `choose` gets a listed player; or, if they are among `others`, the computer or a guest on another device.
/// Each of the `extras` closes the dialog before it does its work.
void open_player_choice(AppContext& context, const Phrase& title, std::optional<PlayerId> seated_player,
                        const std::vector<PlayerId>& others, const std::function<void(PlayerId)>& choose,
                        const std::vector<Button>& extras = {});
void open_players(AppContext& context, SavedGames& saved_games);
void open_player_editor(AppContext& context, const Player& player);

}  // namespace war

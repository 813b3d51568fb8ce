// What each menu holds just now, and the help and the folded menu, which list the same commands.
#pragma once

#include "app/core/app_context.hpp"
#include "app/game/game_activity.hpp"

namespace war {

/// The commands that the menus and the help have just now, each with the key that it has just now.
[[nodiscard]] std::vector<CommandInfo> offered_commands(const AppContext& context, const GameActivity& game);

[[nodiscard]] std::vector<MenuGroup> menu_contents(Menu menu, const AppContext& context,
                                                   const GameActivity& game, const Controller& app);

void open_how_to_play(AppContext& context, const GameActivity& game);
void open_about(AppContext& context);
void open_menu(AppContext& context, const Controller& app);

}  // namespace war

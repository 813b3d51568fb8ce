// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/import_export.hpp"
#include "app/online/remote_tables.hpp"

namespace war {

void open_new_game(AppContext& context, SavedGames& saved_games, RemoteTables& tables);
void open_deal_number(AppContext& context, const std::function<void(DealNumber)>& take);
/// For the rules and the players on the table.
void open_numbered_deal(AppContext& context, SavedGames& saved_games);
void open_games(AppContext& context, SavedGames& saved_games, ImportExport& import_export,
                RemoteTables& tables);
void open_game_link(AppContext& context, const Match& match);
void open_review(AppContext& context, const Match& match);
/// Only of this device's players, and with no way to try again.
void open_review(AppContext& context, const RemoteTable& table);
/// Calls `quit` at once if nothing would be lost, or if it has asked already.
void ask_to_quit(AppContext& context, SavedGames& saved_games, const Callback& quit);
void open_lesson_link(AppContext& context);

}  // namespace war

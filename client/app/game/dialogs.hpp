// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/exchange.hpp"
#include "app/online/remote_tables.hpp"

namespace war {

void open_new_game(AppContext& context, Library& library, RemoteTables& tables);
void open_deal_number(AppContext& context, const std::function<void(DealNumber)>& take);
/// For the rules and the players on the table.
void open_numbered_deal(AppContext& context, Library& library);
void open_games(AppContext& context, Library& library, Exchange& exchange, RemoteTables& tables);
void open_game_link(AppContext& context, const Match& match);
void open_review(AppContext& context, const Match& match);
/// Only of this device's players, and with no way to try again.
void open_review(AppContext& context, const RemoteTable& table);
/// Calls `quit` at once if nothing would be lost, or if it has asked already.
void ask_to_quit(AppContext& context, Library& library, const Callback& quit);
void open_lesson_link(AppContext& context);

}  // namespace war

// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/exchange.hpp"
#include "app/online/remote_tables.hpp"

namespace war {

void open_new_game(Device& device, Library& library, RemoteTables& tables);
void open_deal_number(Device& device, const std::function<void(DealNumber)>& take);
/// For the rules and the players on the table.
void open_numbered_deal(Device& device, Library& library);
void open_games(Device& device, Library& library, Exchange& exchange, RemoteTables& tables);
void open_game_link(Device& device, const Match& match);
void open_review(Device& device, const Match& match);
/// Only of this device's players, and with no way to try again.
void open_review(Device& device, const RemoteTable& table);
/// Calls `quit` at once if nothing would be lost, or if it has asked already.
void ask_to_quit(Device& device, Library& library, const Deed& quit);
void open_lesson_link(Device& device);

}  // namespace war

// The words about who is at a table on a server, and what is awaited of them.
#pragma once

#include "net/protocol/table_client.hpp"
#include "view/scenes.hpp"

namespace war {

inline constexpr std::array<const char*, wire::words_for(wire::Cheer{}).size()> cheer_words{
    msgid("Hello!"), msgid("Well played!"), msgid("Oh no!"), msgid("Hooray!"), msgid("Good game!")};

[[nodiscard]] Phrase name_of(const wire::WaitingGuest& guest);
/// What has gone wrong with a connection, and that War has not given up.
[[nodiscard]] Phrase trying_again(const Phrase& trouble);
/// The seats of people, whether or not the computer is playing for them.
[[nodiscard]] SeatSet people_at(const wire::Table& table);
/// With `hands`, each computer is shown as the opponent of its level. A person keeps their own picture, even
/// while the computer plays for them.
[[nodiscard]] std::vector<SeatedPlayer> players_shown_at(const wire::Table& table, bool hands);
/// All but its cheers and its buttons. `state` is what is on show, and `movers` are the seats that it waits
/// for.
[[nodiscard]] OnlineStatus online_status_at(const TableClient& client, const SeatState& state,
                                            SeatSet movers);

}  // namespace war

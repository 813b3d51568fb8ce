#include "app/online/online_status.hpp"

#include "view/narration.hpp"
#include "view/opponents.hpp"

namespace war {
namespace {

struct Status {
  Phrase words;
  bool calls = false;
};

Status status_of(const TableClient& client, const SeatState& state, SeatSet movers) {
  const wire::Table& table = *client.table();
  if (client.troubled_since())
    return {trying_again(client.was_refused() ? tr("Not saved") : tr("No connection")), true};
  if (!table.knocks.empty()) return {tr("{name} wants to join", name_of(table.knocks.front())), true};
  if (!(table.yours & table.handed_over).empty()) return {tr("The computer plays for you"), true};
  const bool has_ended = is_over(state);
  if (has_ended && (table.again & table.yours).empty())
    return {table.again.empty() ? ""
                                : tr_n("{names} wants to play again", "{names} want to play again",
                                       table.again.size(), names_of(table.again, state.seated_players)),
            true};
  const SeatSet awaited =
      has_ended ? people_at(table).without(table.handed_over).without(table.again) : movers;
  if (const SeatSet own = awaited & table.yours; !own.empty())
    return {table.yours.size() == 1 ? tr("Your turn")
                                    : tr("Your turn, {names}", names_of(own, state.seated_players)),
            true};
  const SeatSet away = (awaited & people_at(table)).without(table.connected).without(table.handed_over);
  if (!away.empty())
    return {tr_n("{names} is away", "{names} are away", away.size(), names_of(away, state.seated_players)),
            true};
  if (const SeatSet idle = awaited & table.idle; !idle.empty())
    return {tr_n("{names} is not playing", "{names} are not playing", idle.size(),
                 names_of(idle, state.seated_players)),
            true};
  return {awaited.empty() ? "" : tr("Waiting for {names}", names_of(awaited, state.seated_players))};
}

}  // namespace

Phrase name_of(const wire::WaitingGuest& guest) {
  const wire::Place& place = guest.place;
  return place.name ? name_of(SeatedPlayer{{PlayerId::guest, *place.name}, {place.mascot, place.hue}})
                    : tr("Somebody");
}

Phrase trying_again(const Phrase& trouble) {
  return as_sentences({capitalised(trouble), tr("Trying again…")});
}

SeatSet people_at(const wire::Table& table) {
  SeatSet seats;
  for (int index = 0; const wire::Place& place : table.setup.seats)
    seats.insert_if(place.name && place.who != wire::Who::computer, seat_at(index++));
  return seats;
}

std::vector<SeatedPlayer> players_shown_at(const wire::Table& table, bool hands) {
  const std::vector<SeatedPlayer> own = seated_players_at(table);
  std::vector<SeatedPlayer> shown = hands ? with_opponents(own) : own;
  for (const Seat seat : people_at(table)) shown[index_of(seat)] = own[index_of(seat)];
  return shown;
}

OnlineStatus online_status_at(const TableClient& client, const SeatState& state, SeatSet movers) {
  const wire::Table& table = client.table().value();
  auto [words, calls] = status_of(client, state, movers);
  // Without a connection, nothing is known of the others.
  const bool knows = client.is_connected();
  return {knows ? table.connected : SeatSet{},
          knows ? people_at(table).without(table.connected) : table.yours,
          {},
          {},
          std::move(words),
          calls};
}

}  // namespace war

#include "app/remote/company.hpp"

#include "shown/narration.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

SeatSet without(SeatSet seats, SeatSet others) {
  for (const Seat seat : others) seats.erase(seat);
  return seats;
}

/// `one` and `several` are the verb's two forms.
std::string said_of(SeatSet seats, const SeatState& state, const char* one, const char* several) {
  return names_of(seats, state) + (seats.size() == 1 ? one : several);
}

struct Status {
  std::string words;
  bool calls = false;
};

Status status_of(const Visit& visit, const SeatState& state, SeatSet movers) {
  const wire::Table& table = *visit.table();
  if (visit.troubled_since())
    return {visit.was_refused() ? "Not saved. Trying again…" : "No connection. Trying again…", true};
  if (!table.knocks.empty()) return {name_of(table.knocks.front()) + " wants to join", true};
  if (!(table.yours & table.handed_over).empty()) return {"The computer plays for you", true};
  const bool has_ended = is_over(state);
  if (has_ended && (table.again & table.yours).empty())
    return {
        table.again.empty() ? "" : said_of(table.again, state, " wants to play again", " want to play again"),
        true};
  const SeatSet awaited =
      has_ended ? without(without(people_at(table), table.handed_over), table.again) : movers;
  if (const SeatSet own = awaited & table.yours; !own.empty())
    return {table.yours.size() == 1 ? "Your turn" : "Your turn, " + names_of(own, state), true};
  const SeatSet away = without(without(awaited & people_at(table), table.connected), table.handed_over);
  if (!away.empty()) return {said_of(away, state, " is away", " are away"), true};
  return {awaited.empty() ? "" : "Waiting for " + names_of(awaited, state)};
}

}  // namespace

std::string name_of(const wire::Knocker& knocker) {
  return knocker.place.name ? knocker.place.name->shown() : "Somebody";
}

SeatSet people_at(const wire::Table& table) {
  SeatSet seats;
  for (int index = 0; const wire::Place& place : table.setup.seats)
    seats.insert_if(place.name && place.who != wire::Who::computer, seat_at(index++));
  return seats;
}

Company company_at(const Visit& visit, const SeatState& state, SeatSet movers) {
  const wire::Table& table = visit.table().value();
  auto [words, calls] = status_of(visit, state, movers);
  // Without a connection, nothing is known of the others.
  const bool knows = visit.is_connected();
  return {knows ? table.connected : SeatSet{},
          knows ? without(people_at(table), table.connected) : table.yours,
          {},
          {},
          std::move(words),
          calls};
}

}  // namespace war

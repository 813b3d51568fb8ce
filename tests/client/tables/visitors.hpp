// Devices that play by themselves, over any network.
#pragma once

#include <list>

#include "local_server.hpp"
#include "net/protocol/table_client.hpp"

namespace war::test {

/// Lets in whoever knocks, and makes a move if one is open. Its cards depend only on its hand.
inline void take_a_turn(TableClient& client, Time now) {
  client.tick(now);
  if (client.refusal()) throw std::runtime_error(client.trouble().english());
  for (const wire::Refusal& objection : client.take_objections())
    throw std::runtime_error(explain(objection).english());
  if (client.table() && !client.table()->knocks.empty())
    client.ask({wire::TableAction::let_in, client.table()->knocks.front().knock});
  if (client.free_to_move().empty()) return;
  const Seat seat = client.free_to_move().first();
  const SeatState state = client.latest()->state_for(seat);
  if (is_asking(state)) return client.play(seat, Reply{state.quiz->question().answer});
  client.play(seat, state.hand.empty() ? Move{TurnUp{}} : state.hand.back());
}

/// The host, and a device for each guest's seat.
class Party {
 public:
  Party(Network& network, const ServerAddress& server, const wire::Setup& setup, Time now = {})
      : network_(network), guests_(std::ranges::count(setup.seats, wire::Who::guest, &wire::Place::who)) {
    visits_.emplace_back(network, registry_, server, wire::Open{new_token(), setup}, now);
  }

  [[nodiscard]] std::list<TableClient>& visits() { return visits_; }
  [[nodiscard]] TableClient& host() { return visits_.front(); }

  /// Returns whether the game has ended for them all.
  bool play_on(Time now) {
    if (host().table() && std::ssize(visits_) <= guests_)
      visits_.emplace_back(network_, registry_, host().server(), wire::Knock{host().code(), new_token()},
                           now);
    for (TableClient& client : visits_) take_a_turn(client, now);
    return std::ranges::all_of(visits_, [](const TableClient& client) {
      return client.has_ended() && client.history().size() > client.latest()->state().moment.rounds;
    });
  }

 private:
  Network& network_;
  Registry registry_ = built_in_variants();
  std::ptrdiff_t guests_;
  std::list<TableClient> visits_;
};

}  // namespace war::test

// Devices that play by themselves, over any network.
#pragma once

#include <list>

#include "local_server.hpp"
#include "net/protocol/visit.hpp"

namespace war::test {

/// Lets in whoever knocks, and makes a move if one is open. Its cards depend only on its hand.
inline void take_a_turn(Visit& visit, Time now) {
  visit.tick(now);
  if (visit.refusal()) throw std::runtime_error(visit.trouble().english());
  for (const wire::Refusal& objection : visit.take_objections())
    throw std::runtime_error(explain(objection).english());
  if (visit.table() && !visit.table()->knocks.empty())
    visit.ask({wire::Wish::let_in, visit.table()->knocks.front().knock});
  if (visit.free_to_move().empty()) return;
  const Seat seat = visit.free_to_move().first();
  const SeatState state = visit.latest()->state_for(seat);
  if (is_asking(state)) return visit.play(seat, Reply{state.quiz->question().answer});
  visit.play(seat, state.hand.empty() ? Move{TurnUp{}} : state.hand.back());
}

/// The host, and a device for each guest's seat.
class Party {
 public:
  Party(Network& network, const ServerAddress& server, const wire::Setup& setup, Time now = {})
      : network_(network), guests_(std::ranges::count(setup.seats, wire::Who::guest, &wire::Place::who)) {
    visits_.emplace_back(network, registry_, server, wire::Open{new_token(), setup}, now);
  }

  [[nodiscard]] std::list<Visit>& visits() { return visits_; }
  [[nodiscard]] Visit& host() { return visits_.front(); }

  /// Returns whether the game has ended for them all.
  bool play_on(Time now) {
    if (host().table() && std::ssize(visits_) <= guests_)
      visits_.emplace_back(network_, registry_, host().server(), wire::Knock{host().code(), new_token()},
                           now);
    for (Visit& visit : visits_) take_a_turn(visit, now);
    return std::ranges::all_of(visits_, [](const Visit& visit) {
      return visit.has_ended() && visit.history().size() > visit.latest()->state().moment.rounds;
    });
  }

 private:
  Network& network_;
  Registry registry_ = built_in_variants();
  std::ptrdiff_t guests_;
  std::list<Visit> visits_;
};

}  // namespace war::test

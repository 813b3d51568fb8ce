#include "war/computer/endgame.hpp"

#include <algorithm>

namespace war {
namespace {

/// Minimax, which stops looking once the ending cannot fall between `sure` and `hope`.
// NOLINTNEXTLINE(misc-no-recursion): once for each card that is left.
Ending search(const Referee& referee, Position& position, Seat seat, Ending sure, Ending hope) {
  std::optional<Turn> turn;
  while (!turn && position.outcome == Outcome::unfinished) turn = referee.prepare(position, nullptr);
  if (!turn) return !position.winner ? Ending::draw : position.winner == seat ? Ending::win : Ending::loss;
  const bool own = turn->seat == seat;
  for (const Card card : hand_of(position.seats[turn->seat], referee.rules().settings())) {
    Position next = position;
    referee.lay(next, card, nullptr);
    const Ending ending = search(referee, next, seat, sure, hope);
    if (own) {
      sure = std::max(sure, ending);
    } else {
      hope = std::min(hope, ending);
    }
    if (sure >= hope) break;
  }
  return own ? sure : hope;
}

}  // namespace

bool is_endgame(const View& view) {
  constexpr int most_cards_left = 10;
  const Settings& settings = view.rules().settings();
  const Snapshot table = view.table();
  if (table.table().size() > 2 || settings.won_cards != WonCards::trunk ||
      settings.short_hand == ShortHand::redeal)
    return false;
  const int own = table.seat(view.seat().value()).pile;
  const int other = table.seat(view.seat() == Seat::one ? Seat::two : Seat::one).pile;
  return std::max(own, other) <= settings.hand && own + other <= most_cards_left &&
         view.unseen().size() == other;
}

Ending best_ending(const Referee& referee, Position position, Seat seat) {
  return search(referee, position, seat, Ending::loss, Ending::win);
}

Ending sure_ending(const View& view, Card card) {
  const Referee referee{view.rules(), Start{DealNumber{}}};
  RandomStream any;  // the other hand is all the unseen cards, in whatever order
  Position position = view.imagine(any);
  referee.lay(position, card, nullptr);
  return best_ending(referee, position, view.seat().value());
}

}  // namespace war

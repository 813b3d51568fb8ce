#include "war/play/rare_steps.hpp"

namespace war {
namespace {

void tell(Events* events, const Event& event) {
  if (events != nullptr) events->push_back(event);
}

void redeal(const Referee& referee, Position& position, Events* events) {
  const Position opening = referee.opening();
  Pile deck;
  for (const Seat seat : position.table) deck.add(opening.seats[seat].pile.cards());
  const Piles hands = shuffle_and_deal(deck, position.table.size(), position.random);
  for (const Seat seat : position.table) {
    SeatPosition& own = position.seats[seat];
    own.pile = hands[index_of(seat)];
    own.won.clear();
    own.wars_won = 0;
  }
  position.pot.clear();
  position.phase = Phase::redealt;
  tell(events, Redealt{hands.front().size()});
}

}  // namespace

void refill(Position& position, Seat seat, Events* events) {
  SeatPosition& own = position.seats[seat];
  own.pile = own.won;
  own.won.clear();
  own.pile.shuffle(position.random);
  tell(events, Reshuffled{seat});
}

bool call_off_war(const Referee& referee, Position& position, Events* events) {
  const Settings& settings = referee.rules().settings();
  if (settings.short_hand == ShortHand::lose || last_card_fights(settings)) return false;
  bool is_anyone_short = false;
  for (const Seat seat : position.fighters) {
    if (playable(position.seats[seat], settings) >= position.stake + settings.face_up) continue;
    is_anyone_short = true;
    tell(events, RanOut{seat});
  }
  if (!is_anyone_short) return false;
  if (settings.short_hand == ShortHand::redeal) {
    redeal(referee, position, events);
  } else {
    leave_pot(position, events);
    position.outcome = Outcome::draw;
  }
  return true;
}

void drop_those_who_ran_out(const Settings& settings, Position& position, Events* events) {
  const auto laying = [&](Seat seat) { return position.seats[seat].laying; };
  const SeatSet fullest = leaders(position.fighters, laying);
  const int most = laying(fullest.first());
  SeatSet going_on;
  if (settings.short_hand == ShortHand::last_card) {
    if (most > 0) going_on = position.fighters;
  } else if (settings.short_hand == ShortHand::last_or_lose) {
    if (most > 0) going_on = leaders(position.fighters, [&](Seat seat) { return laying(seat) > 0; });
  } else if (fullest.size() == 1 || most == position.stake + settings.face_up) {
    going_on = fullest;
  }
  for (const Seat seat : position.fighters) {
    position.seats[seat].laying = 0;
    if (!going_on.contains(seat)) tell(events, RanOut{seat});
  }
  position.fighters = going_on;
}

void leave_pot(Position& position, Events* events) {
  for (const Seat seat : position.table) position.pot.add(position.seats[seat].laid.cards());
  position.phase = Phase::nobody;
  tell(events, PotLeft{position.pot.size()});
}

void end_if_due(Position& position, const Settings& settings) {
  if (position.outcome != Outcome::unfinished) return;
  const int fewest_to_go_on = settings.ends == Ends::first_out ? position.table.size() : 2;
  // Without trunks the last seat with playable cards is also the only one that owns any.
  if (seats_with_cards(position, settings).size() < fewest_to_go_on ||
      position.rounds == settings.round_limit)
    decide_by_cards(position);
}

void move_winners_cards(std::span<Card> pot, const Position& position, Seat winner, Pickup pickup) {
  int before = 0;
  int after = 0;
  for (const Seat seat : position.table) {
    if (seat != winner) (seat < winner ? before : after) += position.seats[seat].laid.size();
  }
  const auto end = pot.end() - after;
  const auto begin = end - position.seats[winner].laid.size();
  if (pickup == Pickup::winner_first) {
    std::rotate(begin - before, begin, end);
  } else {
    std::rotate(begin, end, pot.end());
  }
}

}  // namespace war

#include "war/play/referee.hpp"

#include <algorithm>

#include "war/error.hpp"
#include "war/play/battle.hpp"

namespace war {
namespace {

SeatSet still_to_lay(const Position& position) {
  SeatSet seats;
  for (const Seat seat : position.table) seats.insert_if(position.seats[seat].to_lay > 0, seat);
  return seats;
}

/// With hands, play goes round the table from the leader, who at first is the last seat.
Seat next_to_lay(const Position& position) {
  const SeatSet waiting = still_to_lay(position);
  const int leader = position.leader ? index_of(*position.leader) : position.table.size() - 1;
  const SeatSet from_leader = waiting.without(all_seats(leader));
  return (from_leader.empty() ? waiting : from_leader).first();
}

/// With hands, whatever is left to choose is the top card.
void lay_the_rest(Battle<>& battle, const Position& position, const Settings& settings) {
  while (!still_to_lay(position).empty())
    battle.lay_top_card(has_hands(settings) ? next_to_lay(position) : still_to_lay(position).first());
}

/// Readies the hand whose turn it is, or judges the battle if all have laid.
void go_on(const Referee& referee, Position& position, Events* events) {
  if (still_to_lay(position).empty()) return Battle<>{referee, position, events}.judge();
  const Seat seat = next_to_lay(position);
  if (position.seats[seat].pile.empty()) refill(position, seat, events);
}

[[gnu::noinline]] void play_round_by_cards(const Referee& referee, Position& position) {
  do {
    referee.play_battle(position, nullptr);
  } while (position.phase == Phase::war);
}

/// It is compiled whole, so that what one step leaves in a register is there for the next.
template <int MostSeats, int FaceUp>
[[gnu::flatten, gnu::noinline]] void play_until_war_ends(const Referee& referee, Position& position,
                                                         int last_round) {
  Battle<MostSeats, FaceUp> battle{referee, position, nullptr};
  const SeatSet in_round =
      MostSeats == 2 ? all_seats(2) : seats_with_cards(position, referee.rules().settings());
  do {
    if (!battle.play_first_at_once(in_round)) return play_round_by_cards(referee, position);
  } while (position.ties == 0 && position.outcome == Outcome::unfinished && position.rounds < last_round);
  while (position.phase == Phase::war) {
    if (!battle.play_war_at_once(MostSeats == 2 ? in_round : position.fighters))
      return play_round_by_cards(referee, position);
  }
}

}  // namespace

std::optional<Turn> turn_in(const Position& position, const Settings& settings) {
  if (still_to_lay(position).empty()) return std::nullopt;
  const Seat seat = next_to_lay(position);
  return Turn{seat, next_is_face_down(position, position.seats[seat], settings)};
}

Referee::Referee(Rules rules, Start start)
    : rules_(std::move(rules)),
      start_(std::move(start)),
      deck_(start_.given_hands() ? gather(*start_.given_hands()) : new_deck(rules_.settings())),
      scorer_(rules_.settings()) {}

Referee Referee::with(Start start) const {
  if (start.given_hands() || start_.given_hands()) return {rules_, std::move(start)};
  Referee referee = *this;
  referee.start_ = std::move(start);
  return referee;
}

Position Referee::opening() const {
  Position position;
  position.table = all_seats(start_.seats());
  position.random = RandomStream{start_.deal()};
  if (const auto& given = start_.given_hands()) {
    for (const Seat seat : position.table) position.seats[seat].pile = (*given)[index_of(seat)];
  } else {
    Pile deck = deck_;
    deck.shuffle(position.random);
    for (const Seat seat : position.table)
      position.seats[seat].pile = deck.every(start_.seats(), index_of(seat));
  }
  return position;
}

void Referee::play_battle(Position& position, Events* events) const {
  Battle<> battle{*this, position, events};
  if (!battle.open()) return;
  lay_the_rest(battle, position, rules_.settings());
  battle.judge();
}

void Referee::play_past_war(Position& position, int last_round) const {
  const Settings& settings = rules_.settings();
  if (is_mid_round(position.phase) || has_hands(settings) || settings.face_up > 2 ||
      !rules_.are_settings_only())
    return play_round_by_cards(*this, position);
  const bool is_one_up = settings.face_up == 1;
  if (start_.seats() == 2 && is_one_up) return play_until_war_ends<2, 1>(*this, position, last_round);
  if (start_.seats() == 2) return play_until_war_ends<2, 2>(*this, position, last_round);
  if (is_one_up) return play_until_war_ends<most_seats, 1>(*this, position, last_round);
  play_until_war_ends<most_seats, 2>(*this, position, last_round);
}

void Referee::play_round(Position& position) const { play_past_war(position, position.rounds + 1); }

std::optional<Turn> Referee::prepare(Position& position, Events* events) const {
  if (Battle<>{*this, position, events}.open()) go_on(*this, position, events);
  return turn_in(position, rules_.settings());
}

void Referee::put_down(Position& position, Card card, Events* events) const {
  if (still_to_lay(position).empty()) throw Error(tr("it is nobody's turn to choose a card"));
  const Seat seat = next_to_lay(position);
  const std::span<const Card> hand = hand_of(position.seats[seat], rules_.settings());
  const auto place = std::ranges::find(hand, card);
  if (place == hand.end()) throw Error(tr("{card} is not in the hand", to_string(card)));
  position.seats[seat].pile.raise(static_cast<int>(place - hand.begin()));
  Battle<>{*this, position, events}.lay_top_card(seat);
}

void Referee::lay(Position& position, Card card, Events* events) const {
  put_down(position, card, events);
  go_on(*this, position, events);
}

SeatSet Referee::next_fighters(const Position& position) const {
  if (position.outcome != Outcome::unfinished) return {};
  return is_mid_round(position.phase) ? position.fighters : seats_with_cards(position, rules_.settings());
}

Position Referee::peek(const Position& position, SeatSet seats) const {
  if (position.outcome != Outcome::unfinished || has_hands(rules_.settings())) return position;
  Position shown = position;
  Battle<> battle{*this, shown, nullptr};
  if (!battle.open()) return position;
  // Everyone lays, because one seat's reshuffle moves the random stream on for the next.
  const auto before = shown.seats;
  lay_the_rest(battle, shown, rules_.settings());
  for (const Seat seat : shown.table) {
    if (seats.contains(seat)) continue;
    shown.seats[seat] = before[seat];
    if (position.phase == Phase::war) shown.seats[seat].score = position.seats[seat].score;
  }
  return shown;
}

}  // namespace war

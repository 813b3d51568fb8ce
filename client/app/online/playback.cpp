#include "app/online/playback.hpp"

namespace war {

SeatSet Playback::free_to_move(const Visit& visit) const {
  SeatSet seats;
  if (!shown_) return seats;
  for (const Seat seat : visit.free_to_move() & shown_->movers()) {
    const Sight& latest = *visit.latest();
    seats.insert_if(
        shown_->moves_by(seat) == latest.moves_by(seat) && shown_->state().moment == latest.state().moment,
        seat);
  }
  return seats;
}

void Playback::follow(Visit& visit, Speed speed, Time now) {
  // A device that is further behind than this has been asleep.
  constexpr int most_waiting = 16;
  if (!turning_.empty()) {
    if (!(turning_ & visit.moving()).empty() || visit.sights_waiting() == 0) return;
    // What came before the answer goes unseen, so that the card that was lifted lands at once.
    const Seat seat = std::exchange(turning_, {}).first();
    Sight next = visit.take_sight();
    while (next.moves_by(seat) == shown_->moves_by(seat) && visit.sights_waiting() > 0)
      next = visit.take_sight();
    show(std::move(next), speed, now);
  }
  if (visit.sights_waiting() > most_waiting) {
    while (visit.sights_waiting() > 1) static_cast<void>(visit.take_sight());
    hurry();
  }
  // A state from before a move that has been shown would take its card back.
  while (now >= due_ && visit.sights_waiting() > 0) {
    Sight next = visit.take_sight();
    if (!shown_ || (next.movers() & visit.moving()).empty()) show(std::move(next), speed, now);
  }
}

void Playback::show(Sight sight, Speed speed, Time now) {
  const std::optional<Sight> before = std::exchange(shown_, std::move(sight));
  const SeatState& state = shown_->state();
  const bool has_moved = !before || before->state().table != state.table;
  if (has_moved || before->state().quiz != state.quiz || before->state().to_play != state.to_play) {
    ++changes_;
    shown_since_ = now;
  }
  if (!has_moved) return;
  const bool is_result = state.table.phase() != Phase::turning && state.table.phase() != Phase::dealt;
  const bool has_stakes =
      state.table.ties() > (state.table.phase() == Phase::war ? 1 : 0) && !has_hands(state);
  due_ = now + motion_time(speed) * (has_stakes ? slower_in_war : 1) +
         (is_result ? std::min(reading_time, battle_time(speed)) : Seconds{});
}

void Playback::play(Visit& visit, Seat seat, const Move& move, Speed speed, Time now) {
  if (const Card* const card = std::get_if<Card>(&move)) {
    Sight next = shown_.value().after(*card);
    while (visit.sights_waiting() > 0) static_cast<void>(visit.take_sight());
    show(std::move(next), speed, now);
  } else {
    turning_.insert_if(std::holds_alternative<TurnUp>(move), seat);
    hurry();
  }
  visit.play(seat, move);
}

}  // namespace war

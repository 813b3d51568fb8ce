#include "app/online/playback.hpp"

namespace war {

SeatSet Playback::free_to_move(const TableClient& client) const {
  SeatSet seats;
  if (!shown_) return seats;
  for (const Seat seat : client.free_to_move() & shown_->movers()) {
    const RemoteState& latest = *client.latest();
    seats.insert_if(
        shown_->moves_by(seat) == latest.moves_by(seat) && shown_->state().moment == latest.state().moment,
        seat);
  }
  return seats;
}

void Playback::follow(TableClient& client, Speed speed, Time now) {
  // A device that is further behind than this has been asleep.
  constexpr int most_waiting = 16;
  if (!turning_.empty()) {
    if (!(turning_ & client.moving()).empty() || client.remote_states_waiting() == 0) return;
    // What came before the answer goes unseen, so that the card that was lifted lands at once.
    const Seat seat = std::exchange(turning_, {}).first();
    RemoteState next = client.take_remote_state();
    while (next.moves_by(seat) == shown_->moves_by(seat) && client.remote_states_waiting() > 0)
      next = client.take_remote_state();
    show(std::move(next), speed, now);
  }
  if (client.remote_states_waiting() > most_waiting) {
    while (client.remote_states_waiting() > 1) static_cast<void>(client.take_remote_state());
    hurry();
  }
  // A state from before a move that has been shown would take its card back.
  while (now >= due_ && client.remote_states_waiting() > 0) {
    RemoteState next = client.take_remote_state();
    if (!shown_ || (next.movers() & client.moving()).empty()) show(std::move(next), speed, now);
  }
}

void Playback::show(RemoteState remote_state, Speed speed, Time now) {
  const std::optional<RemoteState> before = std::exchange(shown_, std::move(remote_state));
  const SeatState& state = shown_->state();
  const bool has_moved = !before || before->state().table != state.table;
  if (has_moved || before->state().quiz != state.quiz || before->state().to_play != state.to_play) {
    ++changes_;
    shown_since_ = now;
  }
  if (!has_moved) return;
  const bool is_result = state.table.phase() != Phase::turning && state.table.phase() != Phase::dealt;
  // Cards that were asked about are on the table already.
  const bool was_laid = before && is_asking(before->state());
  due_ = now +
         (was_laid ? Seconds{slowness_of(speed) * beats_after_landing(state.table)}
                   : motion_time(state.table, speed)) +
         (is_result ? std::min(reading_time, battle_time(speed)) : Seconds{});
}

void Playback::play(TableClient& client, Seat seat, const Move& move, Speed speed, Time now) {
  if (const Card* const card = std::get_if<Card>(&move)) {
    RemoteState next = shown_.value().after(*card);
    while (client.remote_states_waiting() > 0) static_cast<void>(client.take_remote_state());
    show(std::move(next), speed, now);
  } else {
    turning_.insert_if(std::holds_alternative<TurnUp>(move), seat);
    hurry();
  }
  client.play(seat, move);
}

}  // namespace war

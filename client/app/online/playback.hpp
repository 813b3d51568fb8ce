// Which of a remote table's states is on the screen. They may come all at once, and each is given time to be
// seen. The device's own moves are shown without waiting for the server.
#pragma once

#include "net/protocol/table_client.hpp"
#include "view/beats.hpp"

namespace war {

class Playback {
 public:
  [[nodiscard]] const std::optional<RemoteState>& shown() const { return shown_; }
  /// Goes up with each state that has another table or question.
  [[nodiscard]] int changes() const { return changes_; }
  [[nodiscard]] Time shown_since() const { return shown_since_; }
  /// When what is on show has had its time.
  [[nodiscard]] Time due() const { return due_; }
  /// As in a OnlineStatus.
  [[nodiscard]] SeatSet turning() const { return turning_; }
  /// This device's seats that may move, and are seen to.
  [[nodiscard]] SeatSet free_to_move(const TableClient& client) const;

  void follow(TableClient& client, Speed speed, Time now);
  [[nodiscard]] Time next_tick(const TableClient& client) const {
    return client.remote_states_waiting() > 0 && turning_.empty() ? due_ : never;
  }
  void hurry() { due_ = {}; }
  /// For one of `free_to_move`. Throws Error for a card that is not in its hand.
  void play(TableClient& client, Seat seat, const Move& move, Speed speed, Time now);

 private:
  void show(RemoteState remote_state, Speed speed, Time now);

  std::optional<RemoteState> shown_;
  SeatSet turning_;
  Time due_;
  Time shown_since_;
  int changes_ = 0;
};

}  // namespace war

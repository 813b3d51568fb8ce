// Which of a visit's sights is on the screen. They may come all at once, and each is given time to be seen.
// The device's own moves are shown without waiting for the server.
#pragma once

#include "net/protocol/visit.hpp"
#include "view/speed.hpp"

namespace war {

class Playback {
 public:
  [[nodiscard]] const std::optional<Sight>& shown() const { return shown_; }
  /// Goes up with each sight that has another table or question.
  [[nodiscard]] int changes() const { return changes_; }
  [[nodiscard]] Time shown_since() const { return shown_since_; }
  /// When what is on show has had its time.
  [[nodiscard]] Time due() const { return due_; }
  /// As in a Company.
  [[nodiscard]] SeatSet turning() const { return turning_; }
  /// This device's seats that may move, and are seen to.
  [[nodiscard]] SeatSet free_to_move(const Visit& visit) const;

  void follow(Visit& visit, Speed speed, Time now);
  [[nodiscard]] Time next_tick(const Visit& visit) const {
    return visit.sights_waiting() > 0 && turning_.empty() ? due_ : never;
  }
  void hurry() { due_ = {}; }
  /// For one of `free_to_move`. Throws Error for a card that is not in its hand.
  void play(Visit& visit, Seat seat, const Move& move, Speed speed, Time now);

 private:
  void show(Sight sight, Speed speed, Time now);

  std::optional<Sight> shown_;
  SeatSet turning_;
  Time due_;
  Time shown_since_;
  int changes_ = 0;
};

}  // namespace war

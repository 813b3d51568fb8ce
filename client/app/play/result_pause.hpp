// The moment after a battle in which its result stays on the table, whatever is pressed.
#pragma once

#include <optional>
#include <utility>

#include "match/time.hpp"
#include "war/cards/seat.hpp"

namespace war {

class ResultPause {
 public:
  /// `last_press` is the seats whose press decided the battle.
  void begin(SeatSet last_press, Time until) {
    last_press_ = last_press;
    held_ = {};
    until_ = until;
  }
  [[nodiscard]] bool is_on(Time now) const { return now < until_; }

  /// Keeps a press for the end of the pause.
  void hold_back(SeatSet seats) {
    for (const Seat seat : seats) held_.insert(seat);
  }

  [[nodiscard]] Time next_due() const { return is_meant() ? until_ : never; }

  /// The seats that are to turn now.
  [[nodiscard]] std::optional<SeatSet> release(Time now) {
    return now < next_due() ? std::nullopt : std::optional{std::exchange(held_, {})};
  }

 private:
  /// The last press over again, and nobody else's, is a double tap.
  [[nodiscard]] bool is_meant() const { return (held_ & last_press_) != held_; }

  SeatSet last_press_;
  SeatSet held_;
  Time until_;
};

}  // namespace war

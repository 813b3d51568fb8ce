// The moment after a battle in which its result stays on the table, whatever is pressed.
#pragma once

#include <optional>
#include <utility>

#include "match/time.hpp"
#include "war/cards/seat.hpp"

namespace war {

class ResultPause {
 public:
  void begin(Time until) {
    held_ = {};
    until_ = until;
  }
  [[nodiscard]] bool is_on(Time now) const { return now < until_; }

  /// Keeps a press for the end of the pause.
  void hold_back(SeatSet seats) {
    for (const Seat seat : seats) held_.insert(seat);
  }

  [[nodiscard]] Time next_due() const { return held_.empty() ? never : until_; }

  /// The seats that are to turn now.
  [[nodiscard]] std::optional<SeatSet> release(Time now) {
    return now < next_due() ? std::nullopt : std::optional{std::exchange(held_, {})};
  }

 private:
  SeatSet held_;
  Time until_;
};

}  // namespace war

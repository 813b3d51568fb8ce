// Times how long each seat has kept the others waiting with no sign of its player.
#pragma once

#include "net/server/table_record.hpp"

namespace war {

class IdleWatch {
 public:
  /// Their players are to be asked whether they are still there.
  [[nodiscard]] SeatSet warned() const { return warned_; }
  /// They have been warned, and their minute is up.
  [[nodiscard]] SeatSet idle() const { return idle_; }
  /// Whether time alone has brought a change for `follow` to find.
  [[nodiscard]] bool is_due(Timestamp now) const;

  /// Their minute starts again at the next `follow`.
  void note_sign(SeatSet seats) { timed_ = timed_.without(seats); }
  /// Returns whether `warned` or `idle` has changed.
  [[nodiscard]] bool follow(SeatSet awaited, Timestamp now);

 private:
  SeatSet timed_;
  SeatSet warned_;
  SeatSet idle_;
  PerSeat<Timestamp> since_;
};

}  // namespace war

// A card that has been turned here moves at once, face down, while the server is asked what it is.
#pragma once

#include "window/table/table_frame.hpp"

namespace war {

class LiftedCards {
 public:
  /// Call it before each frame. `has_moved` is whether the table has changed since the last.
  void follow(SeatSet turning, bool has_moved, Time now);
  [[nodiscard]] bool is_moving(Time now) const;
  [[nodiscard]] bool has(Seat seat) const { return turning_.contains(seat); }

  /// Where the seat's cards are to fly from, if they had come some way when the answer did.
  [[nodiscard]] std::optional<Box> source_for(Seat seat, const TableLayout& layout) const;
  void draw(const TableFrame& frame, Time now) const;

 private:
  [[nodiscard]] float share_at(Seat seat, Time now) const;

  SeatSet turning_;
  PerSeat<Time> lifted_at_;
  PerSeat<float> reached_;
};

}  // namespace war

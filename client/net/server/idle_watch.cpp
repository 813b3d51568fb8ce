#include "net/server/idle_watch.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;

constexpr auto time_to_warning = 40s;
constexpr auto time_to_idle = 60s;
constexpr auto shortest_warning = 15s;

}  // namespace

bool IdleWatch::is_due(Timestamp now) const {
  SeatSet due;
  for (const Seat seat : timed_) due.insert_if(now - since_[seat] >= time_to_warning, seat);
  return !due.without(idle_).empty();
}

bool IdleWatch::follow(SeatSet awaited, Timestamp now) {
  SeatSet warned;
  SeatSet idle;
  for (const Seat seat : awaited) {
    Timestamp& since = since_[seat];
    // The wall clock may be put back.
    if (!timed_.contains(seat) || since > now) since = now;
    // It may also leap forward, as when a laptop wakes, and the warning must still come first.
    if (!warned_.contains(seat)) since = std::max<Timestamp>(since, now - time_to_idle + shortest_warning);
    warned.insert_if(now - since >= time_to_warning, seat);
    idle.insert_if(now - since >= time_to_idle, seat);
  }
  const bool has_changed = warned != warned_ || idle != idle_;
  timed_ = awaited;
  warned_ = warned;
  idle_ = idle;
  return has_changed;
}

}  // namespace war

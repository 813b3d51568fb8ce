// So many at once, and then one more every so often.
#pragma once

#include "net/server/table_record.hpp"

namespace war {

class RateLimit {
 public:
  RateLimit(int most, std::chrono::milliseconds for_each) : for_each_(for_each), for_all_(for_each * most) {}

  [[nodiscard]] bool has_any(Timestamp now) const { return owed(now) + for_each_ <= for_all_; }
  [[nodiscard]] bool is_whole(Timestamp now) const { return whole_at_ <= now; }
  void spend(Timestamp now, int count = 1) {
    whole_at_ = now + std::min(owed(now) + count * for_each_, for_all_);
  }

 private:
  /// A clock that has been put back forgives all.
  [[nodiscard]] std::chrono::milliseconds owed(Timestamp now) const {
    return whole_at_ < now || whole_at_ - now > for_all_ ? std::chrono::milliseconds{} : whole_at_ - now;
  }

  std::chrono::milliseconds for_each_;
  std::chrono::milliseconds for_all_;
  Timestamp whole_at_;
};

}  // namespace war

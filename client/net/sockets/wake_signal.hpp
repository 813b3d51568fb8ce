// For a program with no window: waiting until the network or a job has news, or a time has come.
#pragma once

#include <condition_variable>
#include <mutex>
#include <utility>

#include "match/time.hpp"

namespace war {

[[nodiscard]] inline Time time_now() { return std::chrono::steady_clock::now(); }

class WakeSignal {
 public:
  /// Any thread may call it.
  void ring() {
    const std::scoped_lock lock{mutex_};
    has_rung_ = true;
    rung_.notify_one();
  }

  /// A second at most.
  void wait(Time until) {
    std::unique_lock lock{mutex_};
    rung_.wait_for(lock, std::min(until - time_now(), Seconds{1}),
                   [this] { return std::exchange(has_rung_, false); });
  }

 private:
  std::mutex mutex_;
  std::condition_variable rung_;
  bool has_rung_ = false;
};

}  // namespace war

// Waiting for whichever comes first: news from the server, a line of input, or a request to end.
#pragma once

#include <atomic>
#include <condition_variable>
#include <thread>

#include "match/time.hpp"
#include "war/os/process.hpp"

namespace war {

class Bell {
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
    const Seconds left = std::min(until - Time{std::chrono::steady_clock::now()}, Seconds{1});
    rung_.wait_for(lock, left, [this] { return std::exchange(has_rung_, false); });
  }

 private:
  std::mutex mutex_;
  std::condition_variable rung_;
  bool has_rung_ = false;
};

/// One line of input, read on a thread, which is called off if this goes first.
class AwaitedLine {
 public:
  AwaitedLine(const os::QuitWatch& quit, Bell& bell)
      : reader_([this, &quit, &bell](const std::stop_token& stop) {
          line_ = quit.read_line(stop);
          has_come_ = true;
          bell.ring();
        }) {}

  [[nodiscard]] bool has_come() const { return has_come_; }
  /// Once it has. Nothing at the end of the input.
  [[nodiscard]] const std::optional<std::string>& line() const { return line_; }

 private:
  std::optional<std::string> line_;
  std::atomic<bool> has_come_ = false;
  std::jthread reader_;
};

}  // namespace war

// Waiting for whichever comes first: news from the server, a line of input, or a request to end.
#pragma once

#include <atomic>
#include <thread>

#include "net/sockets/wake_signal.hpp"
#include "os/process.hpp"

namespace war {

/// A server that has never answered is more likely to be a wrong address.
inline constexpr Seconds first_patience{5};

/// One line of input, read on a thread, which is called off if this goes first.
class AwaitedLine {
 public:
  AwaitedLine(const os::QuitWatch& quit, WakeSignal& wake_signal)
      : reader_([this, &quit, &wake_signal](const std::stop_token& stop) {
          line_ = quit.read_line(stop);
          has_come_ = true;
          wake_signal.ring();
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

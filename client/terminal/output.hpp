// Standard output. A reader that has gone away (`| head`) is no error; any other failure throws Error.
#pragma once

#include <string>
#include <string_view>

#include "os/process.hpp"

namespace war {

class Output {
 public:
  Output() = default;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  /// Writes what is left, so that it comes before the report of whatever went wrong.
  ~Output();

  /// From now on, a request to end the program is only noted, and a reader who has stalled cannot hold it up.
  const os::QuitWatch& watch_for_quit(std::function<void()> wake = {}) {
    return quit_.emplace(std::move(wake));
  }

  void write(std::string_view text);
  void flush();
  /// Whether nobody is reading any more.
  [[nodiscard]] bool closed() const { return closed_; }

 private:
  std::optional<os::QuitWatch> quit_;
  std::string waiting_;
  bool closed_ = false;
};

}  // namespace war

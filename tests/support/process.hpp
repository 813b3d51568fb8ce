// Running a real program, and waiting for things to come true.
#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>
#include <thread>

#include "support/helpers.hpp"

namespace war::test {

/// Looks again and again, for up to a minute. Returns whether `condition` came true.
[[nodiscard]] inline bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{1};
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds{2});
  }
  return true;
}

/// Changes to this program's own environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

class Process {
 public:
  /// It runs in `folder`, or else an empty one, with `input` on stdin.
  explicit Process(const std::vector<std::string>& command, const Environment& changes = {},
                   std::string_view input = "", const std::optional<std::filesystem::path>& folder = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills it, if it is still running.
  ~Process();

  [[nodiscard]] int id() const { return id_; }
  [[nodiscard]] bool running();
  /// Waits for its end. 128 plus the number of a signal that killed it.
  int exit_status() {
    if (!eventually([this] { return !running(); })) throw std::runtime_error("the program did not end");
    return *status_;
  }
  /// On Windows, SIGINT is Ctrl+C in the tests' console, and any other kills it.
  void signal(int number) const;

  [[nodiscard]] std::string out() const { return read_bytes(scratch_ / "out"); }
  [[nodiscard]] std::string err() const { return read_bytes(scratch_ / "err"); }
  [[nodiscard]] std::filesystem::path working_folder() const { return folder_; }

 private:
  Scratch scratch_;
  std::filesystem::path folder_;
  int id_ = 0;
  os::Descriptor handle_{-1};  // on Windows
  std::optional<int> status_;
};

}  // namespace war::test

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
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

/// Changes to this program's own environment. An empty value removes the variable.
using Environment = std::map<std::string, std::string>;

class Process {
 public:
  /// It runs in an empty folder, with `input` on stdin.
  explicit Process(const std::vector<std::string>& command, const Environment& changes = {},
                   std::string_view input = "");
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  /// Kills it, if it is still running.
  ~Process();

  [[nodiscard]] int id() const { return id_; }
  [[nodiscard]] bool running();
  /// Waits for its end. 128 plus the number of a signal that killed it.
  int exit_status();
  void signal(int number) const;

  [[nodiscard]] std::string out() const { return read_bytes(scratch_ / "out"); }
  [[nodiscard]] std::string err() const { return read_bytes(scratch_ / "err"); }
  [[nodiscard]] std::filesystem::path working_folder() const { return scratch_ / "work"; }

 private:
  Scratch scratch_;
  int id_ = 0;
  std::optional<int> status_;
};

}  // namespace war::test

// What the two programs need from the operating system besides files. No game ever calls these.
#pragma once

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>

#include "war/os/files.hpp"

namespace war::os {

struct UserFolders {
  std::filesystem::path home;
  // War's own: under the XDG data and config directories, or both under AppData.
  std::filesystem::path data;
  std::filesystem::path config;
};

[[nodiscard]] UserFolders user_folders();

[[nodiscard]] bool is_terminal(std::FILE* stream);

/// Turns the signals for a closed pipe and an oversized file into write errors, which can be handled.
void report_failed_writes();

/// Where standard input, output or error has been closed, keeps the next file that is opened from taking its
/// place. Input is then at its end, and output fails.
void hold_standard_streams();

/// POSIX only. Has large blocks go back to the system when they are freed, instead of waiting to be used
/// again.
void release_large_blocks_promptly();

/// While this lives, Ctrl+C is something to wait for instead of the end of the program.
/// Make it before any thread. A program that was started with Ctrl+C ignored goes on ignoring it.
class InterruptWatch {
 public:
  InterruptWatch();
  InterruptWatch(const InterruptWatch&) = delete;
  InterruptWatch& operator=(const InterruptWatch&) = delete;
  ~InterruptWatch();

  /// Returns whether Ctrl+C has come, waiting up to `time` for it.
  bool wait(std::chrono::milliseconds time);

 private:
  bool interrupted_ = false;
  Descriptor event_{-1};  // where the system needs one
};

/// While this lives, a request to end the program (Ctrl+C, TERM, HUP or a log-off) is only noted, so that it
/// can save first. One that is still there ten seconds later is ended after all. Make it before any thread.
class QuitWatch {
 public:
  /// `wake` is called from another thread when the request comes.
  explicit QuitWatch(std::function<void()> wake = {});
  QuitWatch(const QuitWatch&) = delete;
  QuitWatch& operator=(const QuitWatch&) = delete;
  ~QuitWatch();

  [[nodiscard]] bool asked() const;
  /// The next line of standard input; nothing at its end, or once the request has come.
  [[nodiscard]] std::optional<std::string> read_line() const { return read_line(std::stop_token{}); }
  /// The same, for a thread that another may call off. No more input can be read after that.
  [[nodiscard]] std::optional<std::string> read_line(const std::stop_token& stop) const;
  /// As `os::write_output`, but once the request has come, a reader that takes nothing for a second counts as
  /// gone.
  [[nodiscard]] bool write_output(std::string_view text) const;

 private:
  class Listener;

  std::unique_ptr<Listener> listener_;
};

/// POSIX only. Discards stderr, for every thread, while it lives, for system libraries that complain there
/// and cannot be told not to.
class SilencedStderr {
 public:
  SilencedStderr();
  SilencedStderr(const SilencedStderr&) = delete;
  SilencedStderr& operator=(const SilencedStderr&) = delete;
  ~SilencedStderr();

 private:
  Descriptor original_;
};

}  // namespace war::os

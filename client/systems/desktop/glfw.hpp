// GLFW, and waiting for something to happen.
#pragma once

#include <mutex>
#include <string_view>

#include "match/time.hpp"
#include "os/process.hpp"
#include "systems/desktop/system.hpp"
#include "war/text/phrase.hpp"

namespace war {

/// GLFW, for as long as this lives. Make it before any thread. Throws Error if there is no display.
class Glfw {
 public:
  Glfw();
  Glfw(const Glfw&) = delete;
  Glfw& operator=(const Glfw&) = delete;
  ~Glfw();

  /// Takes what the desktop has to report, waiting for it no later than `until`.
  void wait_for_events(Time until) const;
  /// Ends that wait. Any thread may call it.
  void wake();
  /// Whether the system has asked the program to end.
  [[nodiscard]] bool asked_to_quit() const { return quit_.asked(); }

 private:
  std::shared_ptr<void> preparation_ = prepare_system();
  std::mutex mutex_;
  bool running_ = false;
  os::QuitWatch quit_{[this] { wake(); }};
};

/// Throws an Error with `cause`, and what GLFW last had to say.
[[noreturn]] void fail_to_open(const Phrase& cause);
[[nodiscard]] bool is_wayland();

}  // namespace war

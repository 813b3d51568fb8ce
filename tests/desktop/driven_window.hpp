// A real program's window, worked through the X server as a person would work it: keys, clicks and eyes.
// There is no window manager under Xvfb, so this also does the little that one would.
#pragma once

#include <memory>

#include "support/process.hpp"

namespace war::test {

struct Screenshot {
  int width = 0;
  int height = 0;
  std::vector<std::uint32_t> pixels;  // 0xRRGGBB, row by row

  bool operator==(const Screenshot&) const = default;
};

/// Leaves the display as a window manager does that has run and exited.
void leave_traces_of_a_window_manager();

class DrivenWindow {
 public:
  /// Starts the program and waits for its window.
  DrivenWindow(const std::vector<std::string>& command, const Environment& environment);
  DrivenWindow(const DrivenWindow&) = delete;
  DrivenWindow& operator=(const DrivenWindow&) = delete;
  ~DrivenWindow();

  [[nodiscard]] Process& process() { return process_; }
  [[nodiscard]] std::string title() const;
  /// Whether any window on the display has this title, as a system's own dialog does.
  [[nodiscard]] bool sees_window(const std::string& title) const;
  [[nodiscard]] Screenshot screenshot() const;
  void wait_until_drawn() const;
  [[nodiscard]] int frames_drawn_in(std::chrono::milliseconds time) const;

  /// X's names for keys, with spaces between them, as in "ctrl+shift+s Return". "#24" is a key by its
  /// code, whatever the layout.
  void press(const std::string& keys, std::chrono::milliseconds gap = std::chrono::milliseconds{10}) const;
  void type(std::string_view text) const;
  void move_to(int x, int y) const;
  void button(int number, bool down) const;
  void click(int x, int y) const;
  /// As a file manager would.
  void drop(const std::filesystem::path& file) const;

  void resize(int width, int height) const;
  void minimise() const;
  void ask_to_close() const;
  /// In seconds; 0 is off.
  [[nodiscard]] int screen_saver_timeout() const;
  /// Returns once the program has read all that was sent to it, or has ended.
  void catch_up();

  class Connection;

 private:
  Process process_;
  std::unique_ptr<Connection> x_;
};

}  // namespace war::test

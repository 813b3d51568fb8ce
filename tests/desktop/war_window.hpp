// The real `war`, with a home folder of its own.
#pragma once

#include "desktop/driven_window.hpp"

namespace war::test {

[[nodiscard]] std::string war_program();

class Home {
 public:
  /// The window is 800 by 600.
  explicit Home(const std::string& preferences = "reduced_motion = true\n");

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path data() const { return path_ / ".local/share/war"; }
  [[nodiscard]] std::filesystem::path config() const { return path_ / ".config/war"; }
  [[nodiscard]] Environment environment() const;

  /// What each window has saved of its own accord.
  [[nodiscard]] std::vector<std::filesystem::path> autosave_files() const;
  [[nodiscard]] std::vector<Save> autosaves() const;

 private:
  Scratch scratch_;
  std::filesystem::path path_;
};

struct Launch {
  std::vector<std::string> command;
  Environment environment;
};

class WarWindow : public DrivenWindow {
 public:
  explicit WarWindow(const Launch& launch);
  explicit WarWindow(const Home& home, std::vector<std::string> arguments = {},
                     const Environment& changes = {});

  // These throw, and so fail the test, if it does not come to pass.
  void wait_for_title(const std::string& ending);
  /// By Ctrl+Q. It must end with status 0, having printed nothing and left its working folder empty.
  void quit();
};

}  // namespace war::test

// The Windows computer that tests/wine/run has set up, with War freshly installed on it.
#pragma once

#include "desktop/war_window.hpp"

namespace war::test {

class WindowsPc {
 public:
  /// Runs the installer, and leaves only the preferences that the tests' eyes need.
  WindowsPc();

  [[nodiscard]] std::filesystem::path user() const { return user_; }
  [[nodiscard]] std::filesystem::path installed() const { return user_ / "AppData/Local/Programs/War"; }
  [[nodiscard]] std::filesystem::path data() const { return user_ / "AppData/Roaming/War"; }
  [[nodiscard]] std::filesystem::path shortcut() const {
    return user_ / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/War.lnk";
  }
  /// `ending` is what follows the version in its name.
  [[nodiscard]] std::filesystem::path package(const std::string& ending) const;
  [[nodiscard]] std::vector<int> rounds_autosaved() const;

  /// For the installed window.
  [[nodiscard]] Launch war(const std::vector<std::string>& arguments = {}) const;

 private:
  std::filesystem::path user_;
  std::filesystem::path build_;
};

/// Runs a program to its end, and returns what it printed. Throws unless it ends well.
std::string output_of(const std::vector<std::string>& command);
/// As Windows programs name it.
[[nodiscard]] std::string windows_name(const std::filesystem::path& path);
/// For people to look at, if WAR_SCREENSHOTS names a folder.
void keep_screenshot(const DrivenWindow& window, const std::string& name);

}  // namespace war::test

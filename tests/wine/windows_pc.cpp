#include "windows_pc.hpp"

#include <cstdlib>

#include "war/version.hpp"

namespace war::test {
namespace {

std::filesystem::path folder_named_by(const char* variable) {
  const char* const value = std::getenv(variable);
  if (value == nullptr) throw std::runtime_error("start these tests with tests/wine/run");
  return value;
}

}  // namespace

WindowsPc::WindowsPc()
    : user_(folder_named_by("WINEPREFIX") / "drive_c/users/Zoë 小明"),
      build_(folder_named_by("WAR_WINDOWS_BUILD")) {
  output_of({"wine", package("setup.exe"), "/S"});
  std::filesystem::remove_all(data());
  write_bytes(data() / "preferences.toml",
              "window_width = 800\nwindow_height = 600\nreduced_motion = true\n");
}

std::filesystem::path WindowsPc::package(const std::string& ending) const {
  return build_ / ("war-" + std::string{version()} + "-" + ending);
}

std::vector<int> WindowsPc::rounds_autosaved() const {
  std::vector<int> rounds;
  for (const auto& file : files_in(data() / "games")) {
    if (file.extension() == ".war") rounds.push_back(read_save(file, built_in_variants()).position().rounds);
  }
  std::ranges::sort(rounds);
  return rounds;
}

Launch WindowsPc::war(const std::vector<std::string>& arguments) const {
  Launch launch{{"wine", installed() / "war.exe"}, {}};
  launch.command.insert(launch.command.end(), arguments.begin(), arguments.end());
  return launch;
}

std::string output_of(const std::vector<std::string>& command) {
  Process process{command};
  if (process.exit_status() != 0) throw std::runtime_error(command.at(1) + " failed: " + process.err());
  return process.out();
}

std::string windows_name(const std::filesystem::path& path) {
  std::string name = "Z:" + path.string();
  std::ranges::replace(name, '/', '\\');
  return name;
}

void keep_screenshot(const DrivenWindow& window, const std::string& name) {
  const char* const folder = std::getenv("WAR_SCREENSHOTS");
  if (folder == nullptr) return;
  const Screenshot shot = window.screenshot();
  std::string picture = "P6 " + std::to_string(shot.width) + " " + std::to_string(shot.height) + " 255\n";
  for (const std::uint32_t pixel : shot.pixels) {
    for (const unsigned shift : {16U, 8U, 0U}) picture += static_cast<char>(pixel >> shift);
  }
  write_bytes(std::filesystem::path{folder} / (name + ".ppm"), picture);
}

}  // namespace war::test

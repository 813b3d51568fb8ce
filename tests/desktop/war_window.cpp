#include "desktop/war_window.hpp"

namespace war::test {
namespace {

std::vector<std::string> with_program(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), war_program());
  return arguments;
}

Environment merged(Environment changes, Environment usual) {
  changes.merge(usual);
  return changes;
}

}  // namespace

std::string war_program() { return WAR_PROGRAM; }

Home::Home(const std::string& preferences) : path_(scratch_.path()) {
  // So deep that no run of random clicks on the file browser's Up can climb out and save somewhere real.
  for (int level = 0; level < 40; ++level) path_ /= "h";
  write_bytes(config() / "preferences.toml", "window_width = 800\nwindow_height = 600\n" + preferences);
}

Environment Home::environment() const {
  return {{"HOME", path_},
          {"XDG_DATA_HOME", ""},
          {"XDG_CONFIG_HOME", ""},
          {"WAYLAND_DISPLAY", ""},
          {"XDG_SESSION_TYPE", "x11"},
          {"ALSOFT_DRIVERS", "null"},
          // Mesa and fontconfig keep memory until the end, which LeakSanitizer would report.
          {"LSAN_OPTIONS", "detect_leaks=0"}};
}

std::vector<std::filesystem::path> Home::autosave_files() const {
  auto files = files_in(data() / "games");
  std::erase_if(files, [](const auto& file) { return file.extension() != ".war"; });
  return files;
}

std::vector<Save> Home::autosaves() const {
  std::vector<Save> saves;
  for (const auto& file : autosave_files()) saves.push_back(read_save(file, built_in_variants()));
  return saves;
}

WarWindow::WarWindow(const Home& home, std::vector<std::string> arguments, const Environment& changes)
    : WarWindow(Launch{with_program(std::move(arguments)), merged(changes, home.environment())}) {}

WarWindow::WarWindow(const Launch& launch) : DrivenWindow(launch.command, launch.environment) {
  move_to(790, 10);
  wait_until_drawn();
}

void WarWindow::wait_for_title(const std::string& ending) {
  if (!eventually([&] { return title().ends_with(ending) || !process().running(); }) ||
      !process().running()) {
    throw std::runtime_error("the title is \"" + title() + "\", not \"..." + ending + "\". " +
                             process().err());
  }
}

void WarWindow::quit() {
  press("ctrl+q");
  if (process().exit_status() != 0 || !process().err().empty() ||
      !std::filesystem::is_empty(process().working_folder())) {
    throw std::runtime_error("it did not end cleanly: " + process().err());
  }
}

}  // namespace war::test

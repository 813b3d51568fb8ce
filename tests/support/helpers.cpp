#include "support/helpers.hpp"

#include <algorithm>
#include <fstream>
#include <random>
#include <sstream>

#include "war/rules/setting_table.hpp"
#include "war/saves/hands_file.hpp"

namespace war::test {

Rules rules_of(std::string_view variant, const std::string& changes) {
  const Rules base{built_in_variants().match(variant)};
  Settings settings = base.settings();
  std::istringstream words{changes};
  for (std::string change; words >> change;) {
    const auto equals = change.find('=');
    set_from_text(settings, find_setting(change.substr(0, equals)), change.substr(equals + 1));
  }
  return base.with(settings);
}

Game game_of(std::string_view hands, const std::string& changes, std::string_view variant) {
  return {rules_of(variant, changes), Start{parse_hands(hands).hands}};
}

Game deal_of(std::uint64_t deal, std::string_view variant, int seats) {
  return {rules_of(variant), Start{DealNumber{deal}, seats}};
}

std::vector<Player> guests(int seats) {
  std::vector<Player> players;
  for (const Seat seat : all_seats(seats))
    players.emplace_back(PlayerId::guest, Name{"Guest " + std::to_string(number_of(seat))});
  return players;
}

std::string text_of(const Pile& pile) {
  std::ostringstream text;
  text << pile;
  return text.str();
}

int from_environment(const char* variable, int otherwise) {
  const char* const text = std::getenv(variable);
  return text != nullptr ? std::stoi(text) : otherwise;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

Error error_from(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error;
  }
  throw std::logic_error("an Error was expected, and none was thrown");
}

std::filesystem::path fixture(const std::filesystem::path& name) { return WAR_TESTS_DIR / name; }

std::string read_bytes(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream{path, std::ios::binary}.rdbuf();
  return bytes.str();
}

void write_bytes(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream{path, std::ios::binary} << bytes;
}

std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                            std::string_view part_of_name) {
  std::vector<std::filesystem::path> files;
  std::error_code missing;
  for (const auto& entry : std::filesystem::directory_iterator{folder, missing}) {
    if (contains(entry.path().filename().string(), part_of_name)) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

Scratch::Scratch()
    : path_(std::filesystem::temp_directory_path() /
            os::path_of("war-test-" + std::to_string(std::random_device{}()))) {
  std::filesystem::create_directory(path_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace war::test

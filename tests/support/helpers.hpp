// What most tests need: a game from a few words, a scratch folder, and sample files.
#pragma once

#include <filesystem>
#include <functional>
#include <ostream>

#include "war/error.hpp"
#include "war/saves/save.hpp"

namespace war::test {

/// A built-in variant, changed by settings such as "war_down=3 wins=low".
[[nodiscard]] Rules rules_of(std::string_view variant, const std::string& changes = "");
/// `hands` is the text of a hands file.
[[nodiscard]] Game game_of(std::string_view hands, const std::string& changes = "",
                           std::string_view variant = "classic");
[[nodiscard]] Game deal_of(std::uint64_t deal, std::string_view variant = "classic", int seats = 2);
[[nodiscard]] std::vector<Player> guests(int seats = 2);

[[nodiscard]] std::string text_of(const Pile& pile);
[[nodiscard]] bool contains(std::string_view text, std::string_view part);
/// In English.
template <std::same_as<Phrase> Words>
[[nodiscard]] bool contains(const Words& phrase, std::string_view part) {
  return contains(phrase.english(), part);
}
/// The Error that `work` throws. The test fails if it throws none.
[[nodiscard]] Error error_from(const std::function<void()>& work);

[[nodiscard]] int from_environment(const char* variable, int otherwise);

/// A file under tests/.
[[nodiscard]] std::filesystem::path fixture(const std::filesystem::path& name);
[[nodiscard]] std::string read_bytes(const std::filesystem::path& path);
void write_bytes(const std::filesystem::path& path, std::string_view bytes);
[[nodiscard]] std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                                          std::string_view part_of_name = "");

/// An empty folder, removed when this goes.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  [[nodiscard]] std::filesystem::path operator/(const std::filesystem::path& name) const {
    return path_ / name;
  }

 private:
  std::filesystem::path path_;
};

}  // namespace war::test

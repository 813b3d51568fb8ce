// The game that saves itself. Each window writes a file of its own, and holds a lock on it for as long as
// it lives. So a file that nobody has locked is a game that was left, and any window may carry it on.
#pragma once

#include "app/keeping/background_writer.hpp"
#include "app/play/match.hpp"

namespace war {

struct LeftGame {
  std::filesystem::path path;
  std::string description;
};

class Autosave {
 public:
  Autosave(std::filesystem::path folder, const Registry& registry, BackgroundWriter& writer,
           Notices& notices);

  /// Takes over the game that was left last, if any can be read.
  [[nodiscard]] std::optional<Match> carry_on_latest();
  /// Takes over this one, and leaves the one that it had. Throws Error if it cannot.
  [[nodiscard]] Match carry_on(const std::filesystem::path& path);

  /// Unfinished games that no window has, the latest first. It clears away those with nothing left to lose.
  [[nodiscard]] std::vector<LeftGame> left_games();

  void write(const Save& save);

 private:
  [[nodiscard]] std::vector<std::filesystem::path> latest_first() const;

  std::filesystem::path folder_;
  const Registry& registry_;
  BackgroundWriter& writer_;
  Notices& notices_;
  std::filesystem::path path_;
  std::optional<os::Descriptor> lock_;
};

}  // namespace war

// The games that save themselves. A window writes only to a file that it has named and claimed, and takes a
// game over by moving it to such a name. So no two ever write the same file, and one that is not claimed is
// a game that was left.
#pragma once

#include "app/core/write_queue.hpp"
#include "war/saves/save.hpp"

namespace war {

struct LeftFile {
  std::filesystem::path path;
  std::optional<std::string> unwritten;  // newer than what the store has
  std::optional<std::filesystem::file_time_type> written{};
};

/// As the preferences have it.
[[nodiscard]] inline std::string text_of(GameId id) { return std::to_string(static_cast<std::uint64_t>(id)); }
/// Whether it has neither a card played nor a cup.
[[nodiscard]] inline bool is_bare(const Save& save) {
  return save.furthest() == Moment{} && save.match_info().games_won == PerSeat<int>{};
}

class Autosave {
 public:
  Autosave(std::filesystem::path folder, const Registry& registry, WriteQueue& writes);

  /// All but the game on the table, the latest first. Other windows may have some of them.
  [[nodiscard]] std::vector<LeftFile> others() const;
  /// Nothing if another window has it, or if it cannot be read, which is dealt with. A job may call this.
  [[nodiscard]] std::optional<Save> try_to_read(const LeftFile& file) const;
  /// Every game that can be read, whichever window has it, but for the one on this table.
  [[nodiscard]] std::vector<Save> read_others() const;
  /// Throws Error.
  [[nodiscard]] Save read(const std::filesystem::path& path) const;
  /// Clears away one with nothing left to lose. A job may call this.
  void tidy_away(const LeftFile& file) const;
  /// Throws Error if another window has it.
  void remove(const std::filesystem::path& path);

  /// Writes again each game that `change` has a new form for, unless another window has it.
  void rewrite(const std::function<std::optional<Save>(const Save&)>& change);
  /// Puts a game among those that were left.
  std::filesystem::path add(const Save& save);

  /// The game on the table.
  void write(const Save& save);
  [[nodiscard]] bool is_unwritten() const { return writes_.unwritten().contains(path_); }
  // After either of these, the next game gets a file of its own.
  /// Returns where it was left.
  std::filesystem::path leave(const Save& save);
  void discard();
  /// Makes a left game's file that of the next game.
  void take_over(const std::filesystem::path& path);

 private:
  [[nodiscard]] std::optional<Save> decode(const LeftFile& file) const;
  [[nodiscard]] std::filesystem::path new_path() const;
  void begin_file();
  void claim();
  void check_free(const std::filesystem::path& path) const;

  std::filesystem::path folder_;
  const Registry& registry_;
  WriteQueue& writes_;
  std::filesystem::path path_;
  std::unique_ptr<Claim> claim_;
  bool has_file_ = false;
};

}  // namespace war

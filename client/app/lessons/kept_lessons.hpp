// Lessons that have been begun and not finished: a file for each set of pupils.
#pragma once

#include "app/core/write_queue.hpp"
#include "maths/lesson_file.hpp"
#include "records/player_list.hpp"

namespace war {

class KeptLessons {
 public:
  KeptLessons(std::filesystem::path folder, WriteQueue& writes)
      : folder_(std::move(folder)), writes_(writes) {}

  /// But for any that another window is playing.
  [[nodiscard]] std::vector<KeptLesson> all();
  /// The pupils may be in any order.
  [[nodiscard]] std::optional<KeptLesson> of(std::span<const PlayerId> pupils) {
    return read(path_for(pupils));
  }

  /// Other windows leave it alone from now until `let_go`.
  void write(const KeptLesson& lesson);
  void let_go() { claim_.reset(); }
  void remove(std::span<const PlayerId> pupils);
  /// Every one that any of them has a part in.
  void remove_those_of(const PlayerIds& ids);

 private:
  [[nodiscard]] std::filesystem::path path_for(std::span<const PlayerId> pupils) const;
  [[nodiscard]] std::optional<KeptLesson> read(const std::filesystem::path& path);
  [[nodiscard]] bool is_ours(const std::filesystem::path& path) const;

  std::filesystem::path folder_;
  WriteQueue& writes_;
  std::filesystem::path claimed_;
  std::unique_ptr<Claim> claim_;
  std::set<std::filesystem::path> files_from_newer_version_;
};

}  // namespace war

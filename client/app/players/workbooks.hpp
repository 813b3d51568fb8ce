// The household's answers: a file for each id that they were given under.
#pragma once

#include "app/core/shared_file.hpp"
#include "maths/practice_format.hpp"
#include "records/player_list.hpp"

namespace war {

class Workbooks;

/// The players and their answers as they stand, for jobs to read while the app goes on. It keeps in memory
/// only what is not yet in a file, so it suits going through a whole school.
class FrozenAnswers {
 public:
  [[nodiscard]] const PlayerList& list() const { return list_; }
  [[nodiscard]] Workbook under(PlayerId id) const;
  /// Under all of the player's ids.
  [[nodiscard]] Workbook of_player(PlayerId id) const;

 private:
  friend class Workbooks;
  FrozenAnswers(const Workbooks& files, PlayerList list) : files_(files), list_(std::move(list)) {}

  const Workbooks& files_;
  PlayerList list_;
  std::map<PlayerId, Workbook> open_;
};

class Workbooks {
 public:
  /// `list` is what `list_path` holds.
  Workbooks(std::filesystem::path folder, std::filesystem::path list_path, const SharedFile<PlayerList>& list,
            WriteQueue& writes)
      : folder_(std::move(folder)), list_path_(std::move(list_path)), list_(list), writes_(writes) {}

  [[nodiscard]] std::filesystem::path path_of(PlayerId id) const;
  [[nodiscard]] bool has_unwritten() const;
  /// Whether all that was added under `id` would outlast a crash.
  [[nodiscard]] bool has_stored(PlayerId id) const;
  /// When an answer was last stored, if one ever was.
  [[nodiscard]] std::optional<std::filesystem::file_time_type> last_written() const;

  /// As its file has it. A job may call this.
  [[nodiscard]] Workbook stored(PlayerId id) const;
  // As FrozenAnswers' are.
  [[nodiscard]] Workbook under(PlayerId id) const;
  [[nodiscard]] Workbook of_player(PlayerId id) const;
  [[nodiscard]] std::shared_ptr<const FrozenAnswers> frozen() const;

  /// It gives the answer its id.
  void add(PlayerId id, Answer answer);
  /// For one that has its id, and may come again. Returns whether it was new.
  bool add_once(PlayerId id, const Answer& answer);
  /// Waits for the file, and then lets go of it.
  void change(PlayerId id, const SharedFile<Workbook>::Change& change);
  void remove(PlayerId id);
  /// They are read again when they are next wanted.
  void let_go();

 private:
  SharedFile<Workbook>& file(PlayerId id);

  std::filesystem::path folder_;
  std::filesystem::path list_path_;
  const SharedFile<PlayerList>& list_;
  WriteQueue& writes_;
  std::map<PlayerId, SharedFile<Workbook>> open_;
  std::map<PlayerId, AnswerId> last_ids_;
};

}  // namespace war

// People who arrive in files, with their games and answers, on their way into the household.
#pragma once

#include "maths/workbook.hpp"
#include "records/backup.hpp"
#include "records/who_is_who.hpp"
#include "war/saves/save.hpp"

namespace war {

enum class Origin { results, backup, save };

/// The people of one file.
struct ImportedFile {
  std::string file;  // its name, without its folder
  Origin origin{};
  PlayerList players;
  std::map<PlayerId, std::string> workbooks{};  // packed, until each is wanted
  /// A backup's placeholder is nobody, and so is not among its players. It brings only its picture.
  std::optional<std::pair<PlayerId, Emblem>> placeholder{};
};

// These throw Error if any part cannot be read.
[[nodiscard]] ImportedFile import_of_results(std::string file, std::string_view bytes);
[[nodiscard]] ImportedFile import_of(std::string file, const Backup& backup);
[[nodiscard]] ImportedFile import_of(std::string file, const Save& save);

/// One person, in however many of the files, with what would help a teacher to tell who it is.
struct Newcomer {
  PlayerId id{};
  IncomingPlayer incoming;
  std::vector<std::string> files{};
  std::size_t answers = 0;
  std::int64_t games = 0;
  std::optional<Day> last_day{};
  Verdict verdict{};
};

/// What has been said of a newcomer who was not recognised beyond doubt.
struct IdentityChoice {
  enum class Kind { someone_new, same_as, left_out };

  Kind kind = Kind::someone_new;
  PlayerId player{};  // for `same_as`: a listed player, or another newcomer
};
/// By each newcomer's id. Whoever is not in it is someone new.
using IdentityChoices = std::map<PlayerId, IdentityChoice>;

/// Files that come together are judged together, so that their order makes no difference.
class ImportBatch {
 public:
  using Look = std::function<void(std::size_t imported, const Workbook&)>;

  void add(ImportedFile imported);

  [[nodiscard]] const std::vector<ImportedFile>& files() const { return files_; }
  [[nodiscard]] bool has(Origin origin) const;
  /// Those that any of the files has answers under.
  [[nodiscard]] std::vector<PlayerId> ids_with_answers() const;
  /// From all the files together. `look` gets each file's own.
  [[nodiscard]] Workbook answers_under(PlayerId id, const Look& look = {}) const;
  [[nodiscard]] std::vector<Newcomer> newcomers(const PlayerList& list) const;
  /// Those to ask about. A name in a results file may be any pupil's nickname, so there a new one is asked
  /// about too.
  [[nodiscard]] std::vector<Newcomer> strangers(const PlayerList& list) const;
  /// The change that takes them in. It throws Error, having changed nothing, if the list would be too long.
  [[nodiscard]] std::function<void(PlayerList&)> admission(const PlayerList& list,
                                                           const IdentityChoices& identities) const;

 private:
  struct AnswerCount {
    std::size_t answers = 0;
    std::optional<Day> last_day{};
  };

  [[nodiscard]] AnswerCount count_under(PlayerId id) const;

  std::vector<ImportedFile> files_;
  std::vector<Newcomer> people_;
  std::map<PlayerId, std::vector<std::size_t>> sources_;  // For each id, the files that have its answers.
  mutable std::map<PlayerId, AnswerCount> counts_;        // Each is worked out when it is first wanted.
};

}  // namespace war

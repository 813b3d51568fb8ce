// The people whom files bring: results, backups and saves. Where it is not plain who they are, it asks.
#pragma once

#include "app/game/saved_games.hpp"

namespace war {

/// Files that wait for it to be said who is who. They go with the dialog that asks.
struct PendingImport {
  ImportBatch batch{};
  std::optional<Unpacked> backup{};  // Its people are in `batch`.
};

/// Its functions throw Error.
class Importer {
 public:
  Importer(AppContext& context, LocalTable& table, SavedGames& saved_games)
      : context_(context), table_(table), saved_games_(saved_games) {}

  /// They join any results that wait. Anything else takes the place of what does.
  void receive_results(std::vector<ImportedFile> files);
  void receive_backup(Unpacked backup);
  /// Of the save that has just come to the table. It throws nothing.
  void welcome_players(const std::string& file, const Save& save);

  /// Null if no files do.
  [[nodiscard]] std::shared_ptr<const PendingImport> waiting() const { return waiting_.lock(); }
  void take_in(const PendingImport& pending, const IdentityChoices& identities);
  void undo_merge();

 private:
  void consider(const std::shared_ptr<PendingImport>& pending);

  AppContext& context_;
  LocalTable& table_;
  SavedGames& saved_games_;
  std::weak_ptr<PendingImport> waiting_;
};

}  // namespace war

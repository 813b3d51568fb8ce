// The tables, in SQLite. Every failure throws an Error, which names no player.
#pragma once

#include "net/server/database.hpp"
#include "net/server/table_record.hpp"
#include "war/os/files.hpp"

namespace war {

class TableStore {
 public:
  struct Stored {
    TableRecord record;
    std::vector<Step> steps;
    Timestamp touched;
  };

  /// It makes the folder and the database if need be, and keeps any other server out of them.
  explicit TableStore(const std::filesystem::path& folder);

  [[nodiscard]] int count();
  [[nodiscard]] bool has(const TableCode& code);
  [[nodiscard]] std::optional<Stored> load(const TableCode& code);

  /// All that `work` writes is on the disk when this returns, and none of it if this throws.
  void at_once(const std::function<void()>& work) { database_.at_once(work); }
  // These are for `work`.
  void write(const TableCode& code, const TableRecord& record, const Changes& changes, Timestamp now);
  void touch(const TableCode& code, Timestamp now);

  /// Wipes the tables that were last touched before then, and any trace of what was deleted earlier.
  std::vector<TableCode> expire(Timestamp then);

 private:
  os::Descriptor claim_;
  Database database_;
};

/// Copies a folder's tables to `file`, whether or not a server is using them. Any earlier file stays until
/// the copy is whole. Throws Error.
void back_up_tables(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace war

// The tables, in SQLite. Every failure throws an Error, which names no player.
#pragma once

#include "net/server/database.hpp"
#include "net/server/table_record.hpp"
#include "war/os/files.hpp"

namespace war {

class TableStore {
 public:
  /// SQLite's own number for a table. Unlike a code, it lets nobody in, so it may be logged.
  using RowId = std::int64_t;
  /// The cause of each, by its index.
  using Failures = std::map<std::size_t, std::string>;
  /// Each needs less of the file to be sound than the one before.
  enum class Erasing { all, record, names };

  struct Stored {
    TableRecord record;
    Timestamp touched;
  };

  /// It makes the folder and the database if need be, and keeps any other server out of them.
  explicit TableStore(const std::filesystem::path& folder);

  [[nodiscard]] int count();
  [[nodiscard]] bool has(const TableCode& code);
  [[nodiscard]] std::optional<Stored> load(const TableCode& code);
  /// The next few, from that number on.
  [[nodiscard]] std::vector<Step> steps_of(const TableCode& code, int first);
  /// It does not throw.
  [[nodiscard]] std::optional<RowId> row_of(const TableCode& code);
  /// If it throws, `rows` still has those that were found.
  void find_older_than(Timestamp then, std::vector<RowId>& rows);

  /// Calls `work` with each index below `count`, and makes one commit of it all. An index for which it throws
  /// is left out, so it may be called twice with the others. If the commit fails, nothing is written.
  [[nodiscard]] Failures each_at_once(std::size_t count, const std::function<void(std::size_t)>& work);
  // These are for `work`.
  void write(const TableCode& code, const TableRecord& record, const Changes& changes, Timestamp touched);
  void touch(const TableCode& code, Timestamp touched);
  /// Returns its code, unless it has gone or been touched since.
  [[nodiscard]] std::optional<TableCode> erase_if_older(RowId row, Timestamp then, Erasing erasing);

  /// Makes a commit like a move's, which leaves nothing behind.
  void probe(Timestamp now);
  /// Of all that has been deleted.
  void wipe_traces();

 private:
  os::Descriptor claim_;
  Database database_;
};

/// Copies a folder's tables to `file`, whether or not a server is using them. Any earlier file stays until
/// the copy is whole and sound. Throws Error.
void back_up_tables(const std::filesystem::path& folder, const std::filesystem::path& file);

}  // namespace war

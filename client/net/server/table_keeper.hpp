// Looks after the store: it commits changes, deletes old tables, and keeps a damaged table from harming the
// others. Whatever goes wrong goes to the monitor, and nothing here throws.
#pragma once

#include "net/server/monitor.hpp"
#include "net/server/table_store.hpp"

namespace war {

class TableKeeper {
 public:
  /// One table's share of a commit.
  struct Write {
    const TableCode& code;
    const TableRecord& record;
    const Changes& changes;
    Timestamp& touched;
    bool is_stored = false;
  };

  TableKeeper(TableStore& store, Monitor& monitor) : store_(store), monitor_(monitor) {}

  /// It may be a little out, since it is counted afresh only after each expiry.
  [[nodiscard]] int count() const { return count_; }
  void count_new_table() { ++count_; }

  /// Marks those that are on the disk.
  void commit(std::span<Write> writes, Timestamp now);
  /// Whether moves and new tables can be stored. Every few seconds it tries a write of its own.
  [[nodiscard]] bool is_healthy(Timestamp now);
  /// For a table that cannot be read or replayed.
  void report_damage(const TableCode& code, const Error& error);

  /// Every so often this finds the tables that have expired.
  void sweep(Timestamp now);
  [[nodiscard]] bool is_expiring() const { return !expired_.empty(); }
  /// Deletes a few of them, and returns their codes.
  [[nodiscard]] std::vector<TableCode> expire_some();

 private:
  void write(const Write& write, Timestamp now);
  void note_commit(const std::optional<std::string>& failure, Timestamp now);
  void report_row(std::optional<TableStore::RowId> row, const std::string& trouble);
  void delete_rows(std::vector<TableStore::RowId> rows, std::vector<TableCode>& codes);
  void finish_expiry();

  TableStore& store_;
  Monitor& monitor_;
  int count_ = 0;
  bool is_failing_ = false;
  bool has_probe_failed_ = false;
  Timestamp probed_at_;
  Timestamp committed_at_;  // This was the latest commit, whether or not it failed.
  Timestamp swept_at_;
  std::vector<TableStore::RowId> expired_;
};

}  // namespace war

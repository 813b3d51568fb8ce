// The tables, in SQLite. Every failure throws an Error, which names no player.
#pragma once

#include <filesystem>
#include <map>

#include "net/server/table_record.hpp"

struct sqlite3;
struct sqlite3_stmt;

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
  void at_once(const std::function<void()>& work);
  // These are for `work`.
  void write(const TableCode& code, const TableRecord& record, const Changes& changes, Timestamp now);
  void touch(const TableCode& code, Timestamp now);

  /// Wipes the tables that were last touched before then, and any trace of what was deleted earlier.
  std::vector<TableCode> expire(Timestamp then);

 private:
  struct Close {
    void operator()(sqlite3* database) const;
    void operator()(sqlite3_stmt* statement) const;
  };
  using Argument = std::variant<std::int64_t, std::string_view>;

  /// `sql` must be a literal. `row` is called for each.
  void run(const char* sql, std::initializer_list<Argument> arguments = {},
           const std::function<void(sqlite3_stmt*)>& row = {});
  [[nodiscard]] int number_from(const char* sql, std::initializer_list<Argument> arguments = {});

  std::unique_ptr<sqlite3, Close> database_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace war

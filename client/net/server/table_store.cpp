#include "net/server/table_store.hpp"

#include <sqlite3.h>

#include "net/protocol/fields.hpp"

namespace war {
namespace {

constexpr int database_version = 1;

[[noreturn]] void fail(int code) {
  throw Error(code == SQLITE_BUSY ? "another War server is using it"
                                  : std::string{"the database failed: "} + sqlite3_errstr(code),
              Fault::system);
}

std::int64_t number_of(Timestamp stamp) { return stamp.time_since_epoch().count(); }

Timestamp stamp_in(sqlite3_stmt* row, int column) {
  return Timestamp{std::chrono::milliseconds{sqlite3_column_int64(row, column)}};
}

std::string text_in(sqlite3_stmt* row, int column) {
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(row, column));
  return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(row, column)) : "";
}

}  // namespace

void TableStore::Close::operator()(sqlite3* database) const { sqlite3_close(database); }
void TableStore::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

TableStore::TableStore(const std::filesystem::path& folder) {
  at_place(folder.string(), [&] {
    os::make_folder(folder);
    sqlite3* opened = nullptr;
    const int code =
        sqlite3_open_v2((os::tidy_path(folder) / "tables.sqlite").string().c_str(), &opened,
                        SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX, nullptr);
    database_.reset(opened);
    if (code != SQLITE_OK) fail(code);
    // Each move dirties a page of its own, so small pages are less to write.
    for (const char* const setting :
         {"PRAGMA locking_mode = EXCLUSIVE", "PRAGMA page_size = 1024", "PRAGMA journal_mode = WAL",
          "PRAGMA synchronous = FULL", "PRAGMA secure_delete = ON", "PRAGMA cache_size = -16384",
          "PRAGMA wal_autocheckpoint = 8000"})
      run(setting);
    const int version = number_from("PRAGMA user_version");
    if (version > database_version)
      throw Error(tr("its tables are from a newer version of War"), Fault::newer);
    at_once([&] {
      if (version > 0) return;
      run("CREATE TABLE tables (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, ledger TEXT NOT NULL)");
      run("CREATE INDEX by_age ON tables (touched)");
      run("CREATE TABLE steps (code TEXT, number INTEGER, kind INTEGER, seat INTEGER, value INTEGER, at "
          "INTEGER, PRIMARY KEY (code, number)) WITHOUT ROWID");
      run("PRAGMA user_version = 1");
    });
  });
}

void TableStore::run(const char* sql, std::initializer_list<Argument> arguments,
                     const std::function<void(sqlite3_stmt*)>& row) {
  auto& kept = statements_[sql];
  if (!kept) {
    sqlite3_stmt* made = nullptr;
    if (const int code = sqlite3_prepare_v2(database_.get(), sql, -1, &made, nullptr); code != SQLITE_OK)
      fail(code);
    kept.reset(made);
  }
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement{kept.get(), sqlite3_reset};
  int place = 0;
  for (const Argument& argument : arguments) {
    const auto* const text = std::get_if<std::string_view>(&argument);
    if (text != nullptr) {
      sqlite3_bind_text(statement.get(), ++place, text->data(), static_cast<int>(text->size()), nullptr);
    } else {
      sqlite3_bind_int64(statement.get(), ++place, std::get<std::int64_t>(argument));
    }
  }
  for (int code = sqlite3_step(statement.get()); code != SQLITE_DONE; code = sqlite3_step(statement.get())) {
    if (code != SQLITE_ROW) fail(code);
    if (row) row(statement.get());
  }
}

int TableStore::number_from(const char* sql, std::initializer_list<Argument> arguments) {
  int number = 0;
  run(sql, arguments, [&](sqlite3_stmt* row) { number = sqlite3_column_int(row, 0); });
  return number;
}

int TableStore::count() { return number_from("SELECT count(*) FROM tables"); }

bool TableStore::has(const TableCode& code) {
  return number_from("SELECT count(*) FROM tables WHERE code = ?", {code.text()}) > 0;
}

std::optional<TableStore::Stored> TableStore::load(const TableCode& code) {
  std::optional<Stored> stored;
  run("SELECT ledger, touched FROM tables WHERE code = ?", {code.text()}, [&](sqlite3_stmt* row) {
    stored = {wire::from_versioned<TableRecord>(text_in(row, 0), table_record_version), {}, stamp_in(row, 1)};
  });
  if (!stored) return stored;
  run("SELECT kind, seat, value, at FROM steps WHERE code = ? ORDER BY number", {code.text()},
      [&](sqlite3_stmt* row) {
        stored->steps.push_back({static_cast<Step::Kind>(sqlite3_column_int(row, 0)),
                                 seat_at(sqlite3_column_int(row, 1)), sqlite3_column_int(row, 2),
                                 stamp_in(row, 3)});
      });
  return stored;
}

void TableStore::at_once(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (const Error&) {
    // Some failures have rolled back already.
    if (sqlite3_get_autocommit(database_.get()) == 0) run("ROLLBACK");
    throw;
  }
}

void TableStore::write(const TableCode& code, const TableRecord& record, const Changes& changes,
                       Timestamp now) {
  if (changes.is_closed || changes.is_new_game) run("DELETE FROM steps WHERE code = ?", {code.text()});
  if (changes.is_closed) return run("DELETE FROM tables WHERE code = ?", {code.text()});
  if (changes.has_new_record)
    run("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)",
        {code.text(), number_of(now), wire::versioned(record, table_record_version)});
  for (std::int64_t number = changes.first_step; const Step& step : changes.steps)
    run("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)",
        {code.text(), number++, static_cast<std::int64_t>(step.kind), std::int64_t{index_of(step.seat)},
         std::int64_t{step.value}, number_of(step.at)});
}

void TableStore::touch(const TableCode& code, Timestamp now) {
  run("UPDATE tables SET touched = ? WHERE code = ?", {number_of(now), code.text()});
}

std::vector<TableCode> TableStore::expire(Timestamp then) {
  std::vector<TableCode> codes;
  run("SELECT code FROM tables WHERE touched < ?", {number_of(then)},
      [&](sqlite3_stmt* row) { codes.emplace_back(text_in(row, 0)); });
  at_once([&] {
    for (const TableCode& code : codes) write(code, {}, {.is_closed = true}, then);
  });
  // The log still has the old pages.
  run("PRAGMA wal_checkpoint(TRUNCATE)");
  return codes;
}

}  // namespace war

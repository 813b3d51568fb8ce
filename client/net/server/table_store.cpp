#include "net/server/table_store.hpp"

#include "match/random_id.hpp"
#include "net/protocol/fields.hpp"

namespace war {
namespace {

using namespace std::chrono_literals;
using Row = Database::Row;

constexpr int database_version = 1;
constexpr const char* database_name = "tables.sqlite";
constexpr const char* claim_name = "tables.lock";
/// A backup that begins or ends holds a lock for a moment.
constexpr auto time_for_locks = 3s;

std::int64_t number_of(Timestamp stamp) { return stamp.time_since_epoch().count(); }
Timestamp stamp_in(Row row, int column) { return Timestamp{std::chrono::milliseconds{row.number(column)}}; }

os::Descriptor claim(const std::filesystem::path& folder) {
  os::make_folder(folder);
  std::optional<os::Descriptor> lock = os::try_lock(folder / os::path_of(claim_name));
  if (!lock) throw Error("another War server is using it", Fault::system);
  return std::move(*lock);
}

Database database_in(const std::filesystem::path& folder) {
  Database database{folder / os::path_of(database_name), Database::IfMissing::make};
  database.wait_for_locks(time_for_locks);
  // Each move dirties a page of its own, so small pages are less to write.
  for (const char* const setting :
       {"PRAGMA page_size = 1024", "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL",
        "PRAGMA secure_delete = ON", "PRAGMA cache_size = -16384", "PRAGMA wal_autocheckpoint = 8000"})
    database.run(setting);
  const std::int64_t version = database.number_from("PRAGMA user_version");
  if (version > database_version) throw Error(tr("its tables are from a newer version of War"), Fault::newer);
  database.at_once([&] {
    if (version > 0) return;
    database.run(
        "CREATE TABLE tables (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, ledger TEXT NOT NULL)");
    database.run("CREATE INDEX by_age ON tables (touched)");
    database.run(
        "CREATE TABLE steps (code TEXT, number INTEGER, kind INTEGER, seat INTEGER, value INTEGER, at "
        "INTEGER, PRIMARY KEY (code, number)) WITHOUT ROWID");
    database.run("PRAGMA user_version = 1");
  });
  // From now on, a wait would hold up every table.
  database.wait_for_locks({});
  return database;
}

bool is_a_servers_file(const std::filesystem::path& file, const std::filesystem::path& folder) {
  std::error_code ignored;
  const std::string name = file.filename().string();
  return equivalent(os::tidy_path(file).parent_path(), folder, ignored) &&
         (name == database_name || name == claim_name || name.starts_with(std::string{database_name} + "-"));
}

/// Returns whether the copy is free of damage.
bool copy_privately(Database& source, const std::filesystem::path& file) {
  // It holds the tokens, so it is closed to others while it is still empty.
  os::Disk{}.replace(file, "");
  std::error_code has_no_modes;
  permissions(file, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write, has_no_modes);
  Database copy{file, Database::IfMissing::refuse};
  source.copy_to(copy);
  try {
    bool is_sound = false;
    copy.run("PRAGMA integrity_check(1)", {}, [&](Row row) { is_sound = row.text(0) == "ok"; });
    return is_sound;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace

TableStore::TableStore(const std::filesystem::path& folder)
    : claim_(at_place(folder.string(), [&] { return claim(folder); })),
      database_(at_place(folder.string(), [&] { return database_in(folder); })) {}

int TableStore::count() { return static_cast<int>(database_.number_from("SELECT count(*) FROM tables")); }

bool TableStore::has(const TableCode& code) {
  return database_.number_from("SELECT count(*) FROM tables WHERE code = ?", {code.text()}) > 0;
}

std::optional<TableStore::Stored> TableStore::load(const TableCode& code) {
  std::optional<Stored> stored;
  database_.run("SELECT ledger, touched FROM tables WHERE code = ?", {code.text()}, [&](Row row) {
    stored = {wire::from_versioned<TableRecord>(row.text(0), table_record_version), stamp_in(row, 1)};
  });
  return stored;
}

std::vector<Step> TableStore::steps_of(const TableCode& code, int first) {
  std::vector<Step> steps;
  database_.run(
      "SELECT number, kind, seat, value, at FROM steps WHERE code = ? AND number >= ? ORDER BY number LIMIT "
      "100",
      {code.text(), std::int64_t{first}}, [&](Row row) {
        if (row.number(0) != first + std::ssize(steps)) throw Error("a step is missing", Fault::system);
        steps.push_back({static_cast<Step::Kind>(row.number(1)), seat_at(static_cast<int>(row.number(2))),
                         static_cast<int>(row.number(3)), stamp_in(row, 4)});
      });
  return steps;
}

std::optional<TableStore::RowId> TableStore::row_of(const TableCode& code) {
  try {
    const RowId row = database_.number_from("SELECT rowid FROM tables WHERE code = ?", {code.text()});
    return row != 0 ? std::optional{row} : std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void TableStore::find_older_than(Timestamp then, std::vector<RowId>& rows) {
  const auto take = [&](Row row) { rows.push_back(row.number(0)); };
  try {
    database_.run("SELECT rowid FROM tables WHERE touched < ?", {number_of(then)}, take);
  } catch (const Error&) {
    // The index is damaged, but the rows themselves may not be.
    database_.run("SELECT rowid FROM tables NOT INDEXED WHERE touched < ?", {number_of(then)}, take);
  }
}

TableStore::Failures TableStore::each_at_once(std::size_t count,
                                              const std::function<void(std::size_t)>& work) {
  Failures failures;
  // SQLite writes nothing more in a transaction that has met damage, so each failure means starting again.
  for (;;) {
    std::optional<std::size_t> under_way;
    try {
      database_.at_once([&] {
        for (std::size_t index = 0; index < count; ++index) {
          under_way = index;
          if (!failures.contains(index)) work(index);
        }
        under_way.reset();
      });
      return failures;
    } catch (const Error& error) {
      if (!under_way) throw;
      failures.emplace(*under_way, error.what());
    }
  }
}

void TableStore::write(const TableCode& code, const TableRecord& record, const Changes& changes,
                       Timestamp touched) {
  if (changes.is_closed || changes.is_new_game)
    database_.run("DELETE FROM steps WHERE code = ?", {code.text()});
  if (changes.is_closed) return database_.run("DELETE FROM tables WHERE code = ?", {code.text()});
  if (changes.has_new_record)
    database_.run("INSERT OR REPLACE INTO tables VALUES (?, ?, ?)",
                  {code.text(), number_of(touched), wire::versioned(record, table_record_version)});
  for (std::int64_t number = changes.first_step; const Step& step : changes.steps)
    database_.run("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)",
                  {code.text(), number++, static_cast<std::int64_t>(step.kind),
                   std::int64_t{index_of(step.seat)}, std::int64_t{step.value}, number_of(step.at)});
}

void TableStore::touch(const TableCode& code, Timestamp touched) {
  database_.run("UPDATE tables SET touched = ? WHERE code = ?", {number_of(touched), code.text()});
}

std::optional<TableCode> TableStore::erase_if_older(RowId row, Timestamp then, Erasing erasing) {
  std::optional<std::string> code;
  database_.run("SELECT code FROM tables WHERE rowid = ? AND touched < ?", {row, number_of(then)},
                [&](Row found) { code = found.text(0); });
  if (!code) return std::nullopt;
  if (erasing == Erasing::all) database_.run("DELETE FROM steps WHERE code = ?", {*code});
  if (erasing == Erasing::names) {
    database_.run("UPDATE tables SET ledger = '' WHERE rowid = ?", {row});
  } else {
    database_.run("DELETE FROM tables WHERE rowid = ?", {row});
  }
  try {
    return TableCode{*code};
  } catch (const Error&) {
    // A damaged code is no reason to keep the row.
    return std::nullopt;
  }
}

void TableStore::probe(Timestamp now) {
  database_.at_once([&] {
    database_.run("INSERT INTO tables VALUES ('', ?, '')", {number_of(now)});
    database_.run("INSERT INTO steps (code, number) VALUES ('', 0)");
    database_.run("DELETE FROM steps WHERE code = ''");
    database_.run("DELETE FROM tables WHERE code = ''");
  });
}

void TableStore::wipe_traces() {
  // The write-ahead log still has the old pages.
  database_.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

void back_up_tables(const std::filesystem::path& folder, const std::filesystem::path& file) {
  Database source = at_place(folder.string(), [&] {
    if (!os::is_there(folder / os::path_of(database_name)))
      throw Error("there are no tables there, or you may not read them; see --data", Fault::missing);
    Database database{folder / os::path_of(database_name), Database::IfMissing::refuse};
    database.wait_for_locks(time_for_locks);
    // Reading it here puts the blame for a bad file on the right one.
    static_cast<void>(database.number_from("PRAGMA user_version"));
    return database;
  });
  at_place(file.string(), [&] {
    if (is_a_servers_file(file, folder)) throw Error("that is the server's own file; name another");
    std::error_code ignored;
    if (os::is_there(file) && !is_regular_file(file, ignored)) throw Error("that is not a file; name one");
    std::filesystem::path unfinished = file;
    unfinished += os::path_of("." + std::to_string(random_id()) + ".part");
    try {
      if (copy_privately(source, unfinished)) return os::move_file(unfinished, file);
      // Most of it may be good, but it must not take the place of the backup that would mend it.
      const std::filesystem::path damaged = std::filesystem::path{file} += os::path_of(".damaged");
      os::move_file(unfinished, damaged);
      throw Error("the tables are damaged, so their copy is in " + damaged.filename().string() + " instead");
    } catch (const Error&) {
      remove(unfinished, ignored);
      throw;
    }
  });
}

}  // namespace war

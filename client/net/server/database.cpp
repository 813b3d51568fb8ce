#include "net/server/database.hpp"

#include <sqlite3.h>

#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war {
namespace {

void check(int code, int wanted = SQLITE_OK) {
  if (code != wanted) throw Error(std::string{"the database failed: "} + sqlite3_errstr(code), Fault::system);
}

}  // namespace

std::int64_t Database::Row::number(int column) const { return sqlite3_column_int64(statement_, column); }

std::string Database::Row::text(int column) const {
  const auto* const bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes != nullptr ? std::string(bytes, sqlite3_column_bytes(statement_, column)) : "";
}

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }
void Database::Close::operator()(sqlite3_stmt* statement) const { sqlite3_finalize(statement); }

Database::Database(const std::filesystem::path& file, IfMissing if_missing) {
  const int flags =
      SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (if_missing == IfMissing::make ? SQLITE_OPEN_CREATE : 0);
  sqlite3* opened = nullptr;
  const int code = sqlite3_open_v2(os::tidy_path(file).string().c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(code);
}

void Database::wait_for_locks(std::chrono::milliseconds time) {
  check(sqlite3_busy_timeout(connection_.get(), static_cast<int>(time.count())));
}

void Database::run(const char* sql, std::initializer_list<Argument> arguments,
                   const std::function<void(Row)>& take) {
  auto& kept = statements_[sql];
  if (!kept) {
    sqlite3_stmt* made = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), sql, -1, &made, nullptr));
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
    check(code, SQLITE_ROW);
    if (take) take(Row{statement.get()});
  }
}

std::int64_t Database::number_from(const char* sql, std::initializer_list<Argument> arguments) {
  std::int64_t number = 0;
  run(sql, arguments, [&](Row row) { number = row.number(0); });
  return number;
}

void Database::at_once(const std::function<void()>& work) {
  run("BEGIN IMMEDIATE");
  try {
    work();
    run("COMMIT");
  } catch (const Error&) {
    // Some failures have rolled back already.
    if (sqlite3_get_autocommit(connection_.get()) == 0) run("ROLLBACK");
    throw;
  }
}

void Database::copy_to(Database& other) {
  const std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup*)> copying{
      sqlite3_backup_init(other.connection_.get(), "main", connection_.get(), "main"), sqlite3_backup_finish};
  if (!copying) check(sqlite3_errcode(other.connection_.get()));
  // In one step, since a copy that is made in several starts again at each write.
  check(sqlite3_backup_step(copying.get(), -1), SQLITE_DONE);
}

}  // namespace war

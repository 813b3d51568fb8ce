// One connection to an SQLite file. Every failure throws an Error, which quotes nothing that is stored.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace war {

class Database {
 public:
  enum class IfMissing { make, refuse };
  using Argument = std::variant<std::int64_t, std::string_view>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    [[nodiscard]] std::int64_t number(int column) const;
    [[nodiscard]] std::string text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  Database(const std::filesystem::path& file, IfMissing if_missing);

  /// How long a call may wait for another program's lock. At first it does not wait.
  void wait_for_locks(std::chrono::milliseconds time);
  /// `sql` must be a literal, since it is compiled once and then known by its address.
  void run(const char* sql, std::initializer_list<Argument> arguments = {},
           const std::function<void(Row)>& take = {});
  /// Zero if there is no row.
  [[nodiscard]] std::int64_t number_from(const char* sql, std::initializer_list<Argument> arguments = {});
  /// All that `work` writes is on the disk when this returns, and none of it if this throws.
  void at_once(const std::function<void()>& work);
  /// As it was at one moment, while others may go on writing to it.
  void copy_to(Database& other);

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
    void operator()(sqlite3_stmt* statement) const;
  };

  std::unique_ptr<sqlite3, Close> connection_;
  std::map<const char*, std::unique_ptr<sqlite3_stmt, Close>> statements_;
};

}  // namespace war

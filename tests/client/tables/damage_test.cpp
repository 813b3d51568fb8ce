// A database with a damaged page.
#include <doctest/doctest.h>

#include "voice.hpp"

namespace war::test {
namespace {

constexpr std::size_t page_size = 1024;

/// Many tables that have each had some moves, on a server that has then been stopped.
class StoredTables {
 public:
  StoredTables() {
    for (int number = 0; number < 30; ++number) {
      wire::Setup setup = setup_of(rules_of("classic"), "hc", 42);
      setup.seats[0].name = Name{name_at(number)};
      Voice host{server, wire::Open{token, setup}};
      for (int move = 0; move < 5; ++move) host.play(Seat::one);
      codes.push_back(host.last<wire::Table>().code);
    }
    server.stop();
  }

  [[nodiscard]] static std::string name_at(int number) { return "Pupil " + std::to_string(100 + number); }
  [[nodiscard]] std::filesystem::path file() const { return server.folder() / "tables.sqlite"; }
  [[nodiscard]] int names_on_disk() const {
    std::string bytes;
    for (const auto& one : files_in(server.folder())) bytes += read_bytes(one);
    int names = 0;
    for (int number = 0; number < std::ssize(codes); ++number)
      names += contains(bytes, name_at(number)) ? 1 : 0;
    return names;
  }

  LocalServer server;
  Token token = new_token();
  std::vector<TableCode> codes;
};

}  // namespace

TEST_CASE("whichever leaf of the file is damaged, the other old tables are deleted, and the log says so") {
  StoredTables tables;
  const std::string sound = read_bytes(tables.file());
  int leaves = 0;
  for (std::size_t page = page_size; page < sound.size(); page += page_size) {
    // These are SQLite's marks for the leaves of an index and of a table.
    if (sound[page] != 10 && sound[page] != 13) continue;
    CAPTURE(page / page_size);
    ++leaves;
    const std::string_view lost{&sound[page], page_size};
    int lost_names = 0;
    for (int number = 0; number < 30; ++number)
      lost_names += contains(lost, StoredTables::name_at(number)) ? 1 : 0;
    tables.server.stop();
    write_bytes(tables.file(), std::string{sound}.replace(page, page_size, page_size, 'x'));
    tables.server.restart();
    const std::size_t logged = tables.server.log().size();
    tables.server.pass(std::chrono::days{15});
    tables.server.deliver();
    CHECK(tables.names_on_disk() == 0);
    CHECK(contains(tables.server.log().substr(logged), "the table in row "));
    CHECK(tables.server.metric("war_damage_total") >= lost_names);
  }
  CHECK(leaves > 10);
  CHECK_FALSE(contains(tables.server.log(), "Pupil"));
  for (const TableCode& code : tables.codes) CHECK_FALSE(contains(tables.server.log(), code.text()));
}

TEST_CASE("damage that stops every new table makes the server unhealthy, though old ones play on") {
  StoredTables tables;
  const auto index = Database{tables.file(), Database::IfMissing::refuse}.number_from(
      "SELECT rootpage FROM sqlite_master WHERE name = 'by_age'");
  write_bytes(tables.file(),
              read_bytes(tables.file()).replace((index - 1) * page_size, page_size, page_size, 'x'));
  tables.server.restart();
  Voice host{tables.server, wire::Return{tables.codes[0], tables.token}};
  host.play(Seat::one);
  CHECK(host.moves_by(Seat::one) == 6);
  CHECK_FALSE(tables.server.is_healthy());
  CHECK(contains(tables.server.log(), "the health check cannot write"));
}

TEST_CASE("a table that cannot be written is refused alone, and its row is logged") {
  StoredTables tables;
  tables.server.restart();
  Voice first{tables.server, wire::Return{tables.codes[0], tables.token}};
  Voice bad{tables.server, wire::Return{tables.codes[1], tables.token}};
  Voice last{tables.server, wire::Return{tables.codes[2], tables.token}};
  Database{tables.file(), Database::IfMissing::refuse}.run("INSERT INTO steps (code, number) VALUES (?, 5)",
                                                           {tables.codes[1].text()});
  tables.server.hold(true);
  for (Voice* const voice : {&first, &bad, &last}) voice->play(Seat::one);
  tables.server.hold(false);
  CHECK(bad.refusal() == "not_stored");
  CHECK(first.moves_by(Seat::one) == 6);
  CHECK(last.moves_by(Seat::one) == 6);
  CHECK(tables.server.log() ==
        "the table in row 2 cannot be written: the database failed: constraint failed\n");
  CHECK(tables.server.is_healthy());
}

TEST_CASE("a table that cannot be read or replayed is refused, and its row is logged") {
  StoredTables tables;
  {
    Database database{tables.file(), Database::IfMissing::refuse};
    database.run(R"(UPDATE tables SET ledger = '{"version":1,"host":"Pupil"}' WHERE rowid = 1)");
    database.run("DELETE FROM steps WHERE code = ? AND number = 2", {tables.codes[1].text()});
    database.run("UPDATE steps SET seat = 1 WHERE code = ?", {tables.codes[2].text()});
  }
  tables.server.restart();
  for (int row = 1; row <= 3; ++row) {
    CHECK(Voice{tables.server, wire::Return{tables.codes[row - 1], tables.token}}.refusal() == "busy");
    CHECK(contains(tables.server.log(), "the table in row " + std::to_string(row) + " cannot be read"));
  }
  CHECK_FALSE(contains(tables.server.log(), "Pupil"));
  CHECK(Voice{tables.server, wire::Return{tables.codes[3], tables.token}}.moves_by(Seat::one) == 5);
}

}  // namespace war::test

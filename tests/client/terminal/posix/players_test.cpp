// war-cli players. Only here can a test give it a data folder of its own.
#include <doctest/doctest.h>

#include "../terminal.hpp"
#include "war/os/files.hpp"

namespace war::test {

TEST_CASE("players are imported once, and listed") {
  Terminal terminal;
  terminal.keep_data_apart();
  CHECK(terminal.run("players --json").out == "[]\n");
  write_bytes(terminal / "class.csv", read_bytes(fixture("inputs/class-excel.csv")));
  CHECK(terminal.run("players --import class.csv").out == "Zoë Adler\nBjørn Lie\nAna Ruiz\n");
  const Ran again = terminal.run("players --import class.csv --json");
  CHECK(again.err.ends_with("left out: \"Class 3B\"\nAdded 0 players; 3 on the list already.\n"));
  CHECK(contains(again.out, R"(","name":"Ana Ruiz")"));
  CHECK_FALSE(contains(read_bytes(terminal / "data/war/players.bin"), "example.org"));

  write_bytes(terminal / "unclear.txt", "Lee\tSam\nLee\tSam\n");
  check_error(terminal.run("players --import unclear.txt"), 1, "unclear.txt: 2 columns could be names");
  CHECK(contains(terminal.run("players --import unclear.txt --column 2 --column 1").err,
                 R"(Line 2, "Sam Lee 2", was added: the same name as line 1.)"));
  check_error(terminal.run("players --column 1"), 2, "--import");

  write_bytes(terminal / "data/war/players.bin", "rubbish");
  check_error(terminal.run("players --import class.csv"), 1, "players.bin");
  CHECK(read_bytes(terminal / "data/war/players.bin") == "rubbish");
}

TEST_CASE("an import tells of all that it leaves out, and of the encoding that it took") {
  Terminal terminal;
  terminal.keep_data_apart();
  const auto import = [&](const std::string& name, const std::string& options = "") {
    write_bytes(terminal / "list", read_bytes(fixture("inputs/class-lists") / os::path_of(name)));
    return terminal.run("players --import list" + options);
  };
  CHECK(contains(import("canvas-points-row.csv").err,
                 R"(Line 3, "Points Possible", was left out: it lacks the id)"));
  CHECK(contains(import("staff-rows.csv").err,
                 R"(Line 2 is an adult's, and was left out: "Hester Marchbank")"));
  CHECK(contains(import("parents-column.csv").err, R"(was left out: "Joan Lee", "Bob Roy")"));
  check_error(import("called-child.csv"), 1, R"(2 is "Smith | Child | Jones")");
  CHECK(contains(import("windows-1250.txt", " --encoding windows-1250").out, "\nŁukasz Żak\n"));
  CHECK(contains(import("windows-1250.txt").err,
                 "read as windows-1252 (Western European). If names look wrong, give --encoding"));
  check_error(import("windows-1250.txt", " --encoding polish"), 2, "unknown encoding");
  write_bytes(terminal / "list", "\xC4\xE0\xF8\xE0");
  check_error(terminal.run("players --import list"), 1, "or name its encoding");
}

TEST_CASE("results and backups are merged, newcomers are named, and a damaged file stops no other") {
  Terminal terminal;
  terminal.keep_data_apart();
  for (const auto& file : files_in(fixture("inputs/merging")))
    write_bytes(terminal / file.filename(), read_bytes(file));
  CHECK(contains(terminal.run("players --merge B.warbackup").err, R"("Ann" is new, from B.warbackup.)"));
  const Ran again = terminal.run("players --merge A.warbackup --json");
  CHECK(again.err == "Merged 1 file: 0 new answers.\n");
  CHECK(again.out.ends_with(
      R"("name":"Ann","first_name":"Ann","level":"Adding within 5","games":2,"answers":20}])"
      "\n"));

  write_bytes(terminal / "torn", "\x89WARMARK");
  const Ran mixed = terminal.run("players --merge sam1.warresults --merge torn --merge sam2.warresults");
  CHECK(mixed.status == 1);
  CHECK(mixed.out == "Ann\nSam\nSam 2\n");
  CHECK(contains(mixed.err, "torn was left out: the results file is cut short."));
  check_error(terminal.run("players --merge torn"), 1, "torn: the results file is cut short");
}

}  // namespace war::test

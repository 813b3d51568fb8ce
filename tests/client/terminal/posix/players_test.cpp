// war-cli players. Only here can a test give it a data folder of its own.
#include <doctest/doctest.h>

#include "../terminal.hpp"
#include "records/player_list.hpp"
#include "war/os/files.hpp"

namespace war::test {

TEST_CASE("players are imported once, and listed") {
  Terminal terminal;
  terminal.keep_data_apart();
  CHECK(terminal.run("players --json").out == "[]\n");
  write_bytes(terminal / "class.csv", read_bytes(fixture("inputs/class-excel.csv")));
  CHECK(terminal.run("players --import class.csv").out == "Zoë Adler\nBjørn Lie\nAna Ruiz\n");
  const Ran again = terminal.run("players --import class.csv --json");
  CHECK(again.err.ends_with("\nAdded 0 players; 3 on the list already.\n"));
  CHECK(contains(again.out, R"(","name":"Ana Ruiz","first_name":"Ana")"));
  CHECK_FALSE(contains(read_bytes(terminal / "data/war/players.bin"), "example.org"));
  // Otherwise the window would seat the first pupil.
  CHECK(decode_player_list(read_bytes(terminal / "data/war/players.bin")).players().front().name() ==
        Name{"You"});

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
                 R"(Line 3, "Points Possible", was left out: it is no name)"));
  CHECK(contains(import("staff-rows.csv").err,
                 R"(Line 2, "Hester Marchbank", was left out: it is an adult's)"));
  CHECK(contains(import("parents-column.csv").err, R"(Column 2 was left out: "Name (parent): Joan Lee)"));
  check_error(import("called-child.csv"), 1, R"(2 is "Smith | Child | Jones")");
  CHECK(contains(import("windows-1250.txt", " --encoding windows-1250").out, "\nŁukasz Żak\n"));
  CHECK(contains(import("windows-1250.txt").err,
                 "read as windows-1252 (Western European). If names look wrong, give --encoding"));
  check_error(import("windows-1250.txt", " --encoding polish"), 2, "unknown encoding");
  write_bytes(terminal / "list", "\xC4\xE0\xF8\xE0");
  check_error(terminal.run("players --import list"), 1, "or name its encoding");
}

TEST_CASE("nobody is added while a row is unexplained, and an option settles it") {
  Terminal terminal;
  terminal.keep_data_apart();
  write_bytes(terminal / "list", "Ann\nChild\nBen\nMrs Hill\n");
  check_error(terminal.run("players --import list"), 1,
              R"(line 2, "Child": it may be a heading; give --keep-row)");
  CHECK(terminal.run("players --import list --keep-row 2 --dry-run").out ==
        "Ann\tAnn\nChild\tChild\nBen\tBen\n");
  CHECK(terminal.run("players").out == "");
  check_error(terminal.run("players --import list --skip-row 9"), 1, "no name on line 9");
  check_error(terminal.run("players --import list --skip-row 2 --keep-row 2"), 2, "both skipped and kept");
  CHECK(terminal.run("players --import list --skip-row 2 --skip-row 3 --keep-row 4").out ==
        "Ann\nMrs Hill\n");
}

TEST_CASE("first names are null until an order or a name is given") {
  Terminal terminal;
  terminal.keep_data_apart();
  write_bytes(terminal / "list", "Nagy Anna\nwu.li\n");
  CHECK(
      terminal.run("players --import list --dry-run --name-order surname-first --json").out ==
      R"([{"name":"Nagy Anna","first_name":"Anna","new":true},{"name":"wu.li","first_name":"li","new":true}])"
      "\n");
  check_error(terminal.run("players --import list --first-name Nobody=No"), 1,
              R"(no player called "Nobody")");
  CHECK(terminal.run("players").out == "");
  CHECK(
      contains(terminal.run("players --import list --json").out, R"("name":"Nagy Anna","first_name":null)"));
  CHECK(contains(terminal.run("players --first-name wu.li=Lily --json").out, R"("first_name":"Lily")"));
  const std::string confirmed = terminal.run("players --name-order surname-first --json").out;
  CHECK(contains(confirmed, R"("first_name":"Anna")"));
  CHECK(contains(confirmed, R"("first_name":"Lily")"));
  check_error(terminal.run("players --name-order backwards"), 2, "unknown order");

  // Nothing says which of these columns is which.
  write_bytes(terminal / "list", "Lee\tSam\nRoy\tBen\n");
  CHECK(terminal.run("players --import list --column 1 --column 2 --dry-run")
            .out.starts_with("Lee Sam\t(not confirmed)"));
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

TEST_CASE("merging a backup's players takes no class's key") {
  Terminal terminal;
  terminal.keep_data_apart();
  write_bytes(terminal / "all.warbackup", read_bytes(fixture("samples/backup-2.warbackup")));
  CHECK(contains(terminal.run("players --merge all.warbackup").out, "Zoë"));
  CHECK_FALSE(exists(terminal / "data/war/classes"));
}

TEST_CASE("two columns of whole names are two halves of the class") {
  Terminal terminal;
  terminal.keep_data_apart();
  write_bytes(terminal / "list", "No,Name,No,Name\n1,Amy Baker,3,Mia Chen\n2,Tom Reed,4,Sam Cole\n");
  CHECK(terminal.run("players --import list --column 2 --column 4 --name-order given-first --dry-run").out ==
        "Amy Baker\tAmy\nMia Chen\tMia\nTom Reed\tTom\nSam Cole\tSam\n");
}

}  // namespace war::test

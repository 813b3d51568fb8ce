// war-cli players. Only here can a test give it a data folder of its own.
#include <doctest/doctest.h>

#include "../terminal.hpp"

namespace war::test {

TEST_CASE("players are imported once, and listed") {
  Terminal terminal;
  terminal.keep_data_apart();
  CHECK(terminal.run("players --json").out == "[]\n");
  write_bytes(terminal / "class.csv", read_bytes(fixture("inputs/class-excel.csv")));
  CHECK(terminal.run("players --import class.csv").out == "Zoë Adler\nBjørn Lie\nAna Ruiz\n");
  const Ran again = terminal.run("players --import class.csv --json");
  CHECK(again.err == "Added 0 players; 3 on the list already.\n");
  CHECK(contains(again.out, R"(","name":"Ana Ruiz")"));
  CHECK_FALSE(contains(read_bytes(terminal / "data/war/players.bin"), "example.org"));

  write_bytes(terminal / "unclear.txt", "Lee\tSam\nLee\tSam\n");
  check_error(terminal.run("players --import unclear.txt"), 1, "unclear.txt: 2 columns could be names");
  CHECK(contains(terminal.run("players --import unclear.txt --column 2 --column 1").err,
                 "Lines 1 and 2 have the same name"));
  check_error(terminal.run("players --column 1"), 2, "--import");

  write_bytes(terminal / "data/war/players.bin", "rubbish");
  check_error(terminal.run("players --import class.csv"), 1, "players.bin");
  CHECK(read_bytes(terminal / "data/war/players.bin") == "rubbish");
}

}  // namespace war::test

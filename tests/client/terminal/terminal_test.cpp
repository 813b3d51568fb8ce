// The real war-cli, on any system.
#include <doctest/doctest.h>

#include <csignal>

#include "terminal.hpp"

namespace war::test {

TEST_CASE("play prints each round and the outcome") {
  const Ran text = Terminal{}.run("play --deal 42 --name Ann --name Ben");
  CHECK(text.out.starts_with(
      "Classic War, deal 42: Ann v Ben\nRound 1: Ann QS | Ben 6C -> Ann takes 2 (27-25)\n"));
  CHECK(contains(text.out, "Round 14: Ann 7S XX XX JD XX XX "));
  CHECK(text.out.ends_with("Ben wins after 127 rounds and 9 wars (0-52).\n"));

  const Ran json = Terminal{}.run("play --deal 042 --json");
  CHECK(contains(json.out.substr(0, json.out.find('\n')), R"("deal":"42")"));
  CHECK(std::ranges::count(json.out, '\n') == 129);
  CHECK(json.out.ends_with(
      R"({"type":"result","outcome":"win","winner":2,"rounds":127,"wars":9,"cards":[0,52]})"
      "\n"));
  CHECK(contains(
      Terminal{}.run("play --deal 3 --set war_down=3 --set Pickup=seat_order --json").out,
      R"("outcome":"endless","winner":null,"rounds":415,"wars":12,"cards":[27,25],"loop_start":363,"loop_length":52})"));
}

TEST_CASE("a game that is saved and loaded goes on as if never stopped") {
  const Terminal terminal;
  CHECK(terminal.run("play --deal 7 --seats 3 --rounds 20 --save a.war").status == 0);
  CHECK(terminal.run("play --load a.war --rounds 15 --save a.war").status == 0);
  CHECK(terminal.run("play --deal 7 --seats 3 --max-rounds 35 --save b.war").status == 0);
  CHECK(read_bytes(terminal / "a.war") == read_bytes(terminal / "b.war"));
  CHECK(terminal.run("play --deal 1 --step --save a.war", "\n\r\nq\r\n\n").status == 0);
  CHECK(
      contains(terminal.run("info a.war --json").out, R"("outcome":"unfinished","winner":null,"rounds":2,)"));
}

TEST_CASE("a long game is stepped to its end, a line of input and of output at a time") {
  const Ran ran = Terminal{}.run("play --deal 1 --step", std::string(260, '\n'));
  CHECK(contains(ran.out, "wins after 260 rounds"));
}

TEST_CASE("rules and hands come from files, with names in any script") {
  const Terminal terminal;
  write_bytes(terminal / u8"Zoë-小明/r.toml", "name = \"Low\"\nwins = \"low\"\n");
  write_bytes(terminal / u8"🎉", "Ann: 2 3\nK Q\n");
  const Ran ran = terminal.run("play --rules Zoë-小明/r.toml --hands 🎉 --save Zoë-小明/игра.war");
  CHECK(ran.out.starts_with("Low with wins=low, given hands, deal 0: Ann v Player 2\n"));
  CHECK(ran.out.ends_with("Ann wins after 2 rounds and 0 wars (4-0).\n"));
  CHECK(exists(terminal / u8"Zoë-小明/игра.war"));
}

TEST_CASE("names stay text") {
  const std::string play = "play --deal 1 --rounds 1 --name \x1b[2J\"100%s{} --name \u009b小明";
  CHECK(contains(Terminal{}.run(play).out, R"(\x1b[2J"100%s{} v \x9b小明)"));
  CHECK(contains(Terminal{}.run(play + " --json").out, R"("players":["\u001b[2J\"100%s{}","\u009b小明"])"));
}

TEST_CASE("an error is one line on stderr, with the right status") {
  const Terminal terminal;
  write_bytes(terminal / "h", "A\nK\n");
  write_bytes(terminal / "e.war", "");
  write_bytes(terminal / "r.toml", "deks = 2\n");
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"", 2, "give a command"},
      {"ply", 2, "did you mean \"play\""},
      {"play --deal -1", 2, "--deal: \"-1\" is not a whole number"},
      {"play --deal 99999999999999999999999", 2, "--deal"},
      {"play --deal 1 --deal 2", 2, "--deal"},
      {"play --seats 5", 2, "from 2 to 4"},
      {"play --variant clasic", 2, "did you mean \"classic\""},
      {"play --set war_down", 2, "KEY=VALUE"},
      {"play --set jokers=3", 2, "from 0 to 2"},
      {"play --name a --name b --name c", 2, "3 times for 2 seats"},
      {"play --load a.war --deal 1", 2, "leave out the game options"},
      {"play --variant peace --rules r.toml", 2, "--rules"},
      {"play --hands h --seats 3", 2, "h has 2 hands"},
      {"play --hands h --set decks=2", 2, "no effect with --hands"},
      {"simulate --shuffle-hands", 2, "--shuffle-hands requires --hands"},
      {"simulate --games 2 --deal 18446744073709551615", 2, "past the last deal"},
      {"info e.war", 1, "e.war: the file is empty"},
      {"play --rules r.toml", 1, "r.toml: line 1: unknown key"},
      {"play --save no/such/folder.war", 1, "cannot write in that folder"},
      {"info /none.war", 1, "none.war: there is no such file"},
      {"info .", 1, "a folder, not a file"},
  };
  for (const auto& [words, status, cause] : cases) check_error(terminal.run(words), status, cause);
}

TEST_CASE("variants, --help and --version") {
  CHECK(contains(Terminal{}.run("variants").out, "i-declare-war   I Declare War"));
  CHECK(Terminal{}.run("variants --json").out.starts_with(R"([{"id":"classic","title":"Classic War",)"));
  CHECK(contains(Terminal{}.run("play --help").out, "lose, last-card, redeal, draw"));
  CHECK(Terminal{}.run("--version").out.starts_with("war-cli 1."));
}

TEST_CASE("simulate") {
  const Terminal terminal;
  SUBCASE("reports the deals from 1") {
    CHECK(
        terminal.run("simulate --games 3 --json --csv 小明.csv")
            .out.starts_with(
                R"({"games":3,"wins":[3,0],"draws":0,"endless":0,"unfinished":0,)"
                R"("rounds":{"total":1320,"mean":440.0,"median":260,"p99":882,"max":882},"wars":{"total":65,)"));
    CHECK(read_bytes(terminal / u8"小明.csv") ==
          "deal,outcome,winner,rounds,wars\n1,win,1,260,12\n2,win,1,882,45\n3,win,1,178,8\n");
    CHECK(contains(terminal.run("simulate --games 3").out, "Longest game   --deal 2  (882 rounds)"));
  }
  SUBCASE("splits across runs and threads without changing a row") {
    const auto rows = [&](const std::string& options) {
      REQUIRE(terminal.run("simulate --variant trunks --csv rows.csv " + options).status == 0);
      const std::string file = read_bytes(terminal / "rows.csv");
      return file.substr(file.find('\n') + 1);
    };
    const std::string all = rows("--games 900 --threads 1");
    CHECK(std::ranges::count(all, '\n') == 900);
    CHECK(all == rows("--games 400 --threads 4") + rows("--deal 401 --games 500"));
  }
  SUBCASE("reports what is done when it is interrupted") {
    Process process{{WAR_CLI_PROGRAM, "simulate", "--games", "1000000000000", "--csv", "games.csv"}};
    REQUIRE(
        eventually([&] { return contains(read_bytes(process.working_folder() / "games.csv"), "\n3,win"); }));
    process.signal(SIGINT);
    CHECK(process.exit_status() == 0);
    CHECK(process.out().starts_with("PARTIAL: interrupted after "));
  }
}

TEST_CASE("a save that was made while looking back keeps what came after") {
  const Terminal terminal;
  Timeline timeline{rules_of("classic"), Start{DealNumber{42}}};
  while (timeline.furthest().rounds < 30) timeline.advance();
  timeline.go_to({5});
  write_save(terminal / "a.war", Save{timeline, guests(), GameId{7}});
  const auto after = [&](const std::string& rounds) {
    CHECK(terminal.run("play --load a.war --save a.war --rounds " + rounds).status == 0);
    const Timeline again = read_save(terminal / "a.war", built_in_variants()).resume();
    return std::pair{again.game().position().rounds, again.furthest().rounds};
  };
  CHECK(after("2") == std::pair{7, 30});
  CHECK(after("30") == std::pair{37, 37});
}

TEST_CASE("each new game gets an id of its own") {
  const Terminal terminal;
  const auto id_of_deal = [&](const std::string& deal) {
    CHECK(terminal.run("play --rounds 1 --save a.war --deal " + deal).status == 0);
    return read_save(terminal / "a.war", built_in_variants()).id();
  };
  CHECK(id_of_deal("1") != id_of_deal("2"));
}

TEST_CASE("a setting that has no effect is named on stderr, and the game is played") {
  const Terminal terminal;
  const auto said_of = [&](const std::string& options) {
    const Ran ran = terminal.run("play --rounds 1 " + options);
    CHECK(ran.status == 0);
    return ran.err;
  };
  CHECK(said_of("--set lowest_rank=6 --set two_beats_ace=yes") ==
        "war-cli: two_beats_ace=yes has no effect without twos; see lowest_beats_ace\n");
  CHECK(said_of("--set war_for=all") == "war-cli: war_for=all has no effect with two seats\n");
  CHECK(said_of("--set score=product") == "war-cli: score=product has no effect with face_up=1\n");
  CHECK(said_of("--variant peace --set two_beats_ace=yes") ==
        "war-cli: two_beats_ace=yes has no effect with wins=low\n");
  CHECK(said_of("--variant pyanitsa --seats 3 --set war_for=all").empty());
  write_bytes(terminal / "hands", "6S\nAH\n");
  CHECK(said_of("--hands hands --set lowest_rank=6 --set lowest_beats_ace=yes").empty());
}

}  // namespace war::test

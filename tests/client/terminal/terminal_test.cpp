// The real war-cli.
#include <doctest/doctest.h>

#include <csignal>

#include "support/process.hpp"

namespace war::test {
namespace {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;
};

/// `script` is for bash, with the program as `war-cli` and an empty folder to work in.
Ran shell(const std::string& script) {
  Process process{{"bash", "-o", "pipefail", "-c", R"(war-cli() { "$PROGRAM" "$@"; }; )" + script},
                  {{"PROGRAM", WAR_CLI_PROGRAM}}};
  const int status = process.exit_status();
  return {status, process.out(), process.err()};
}

}  // namespace

TEST_CASE("play prints each round and the outcome") {
  const Ran text = shell("war-cli play --deal 42 --name Ann --name Ben");
  CHECK(text.out.starts_with(
      "Classic War, deal 42: Ann v Ben\nRound 1: Ann QS | Ben 6C -> Ann takes 2 (27-25)\n"));
  CHECK(contains(text.out, "Round 14: Ann 7S XX XX JD XX XX "));
  CHECK(text.out.ends_with("Ben wins after 127 rounds and 9 wars (0-52).\n"));

  const Ran json = shell("war-cli play --deal 042 --json");
  CHECK(contains(json.out.substr(0, json.out.find('\n')), R"("deal":"42")"));
  CHECK(std::ranges::count(json.out, '\n') == 129);
  CHECK(json.out.ends_with(
      R"({"type":"result","outcome":"win","winner":2,"rounds":127,"wars":9,"cards":[0,52]})"
      "\n"));
  CHECK(contains(
      shell("war-cli play --deal 3 --set war_down=3 --set Pickup=seat_order --json").out,
      R"("outcome":"endless","winner":null,"rounds":415,"wars":12,"cards":[27,25],"loop_start":363,"loop_length":52})"));
}

TEST_CASE("a game that is saved and loaded goes on as if never stopped") {
  CHECK(shell("war-cli play --deal 7 --seats 3 --rounds 20 --save a.war && war-cli play --load a.war "
              "--rounds 15 --save a.war && "
              "war-cli play --deal 7 --seats 3 --max-rounds 35 --save b.war && cmp a.war b.war")
            .status == 0);
  const Ran info = shell(
      R"(printf '\n\nq\n\n' | war-cli play --deal 1 --step --save a.war >/dev/null && war-cli info a.war --json)");
  CHECK(contains(info.out, R"("outcome":"unfinished","winner":null,"rounds":2,)"));
}

TEST_CASE("rules and hands come from files") {
  const Ran ran = shell(
      R"(printf 'name = "Low"\nwins = "low"\n' >r.toml; war-cli play --rules r.toml --hands <(printf 'Ann: 2 3\nK Q\n'))");
  CHECK(ran.out.starts_with("Low with wins=low, given hands, deal 0: Ann v Player 2\n"));
  CHECK(ran.out.ends_with("Ann wins after 2 rounds and 0 wars (4-0).\n"));
}

TEST_CASE("names stay text") {
  const std::string play =
      R"(war-cli play --deal 1 --rounds 1 --name $'\e[2J"100%s{}' --name $'\xc2\x9b小明')";
  CHECK(contains(shell(play).out, R"(\x1b[2J"100%s{} v \x9b小明)"));
  CHECK(contains(shell(play + " --json").out, R"("players":["\u001b[2J\"100%s{}","\u009b小明"])"));
}

TEST_CASE("an error is one line on stderr, with the right status") {
  const std::vector<std::tuple<std::string, int, std::string>> cases{
      {"war-cli", 2, "give a command"},
      {"war-cli ply", 2, "did you mean \"play\""},
      {"war-cli play --deal -1", 2, "--deal: \"-1\" is not a whole number"},
      {"war-cli play --deal 99999999999999999999999", 2, "--deal"},
      {"war-cli play --deal 1 --deal 2", 2, "--deal"},
      {"war-cli play --seats 5", 2, "from 2 to 4"},
      {"war-cli play --variant clasic", 2, "did you mean \"classic\""},
      {"war-cli play --set war_down", 2, "KEY=VALUE"},
      {"war-cli play --set jokers=3", 2, "from 0 to 2"},
      {"war-cli play --name a --name b --name c", 2, "3 times for 2 seats"},
      {"war-cli play --name $'\\xff'", 2, "UTF-8"},
      {"war-cli play --load a.war --deal 1", 2, "leave out the game options"},
      {"war-cli play --variant peace --rules r.toml", 2, "--rules"},
      {"echo A$'\\n'K >h; war-cli play --hands h --seats 3", 2, "h has 2 hands"},
      {"echo A$'\\n'K >h; war-cli play --hands h --set decks=2", 2, "no effect with --hands"},
      {"war-cli simulate", 2, "--games"},
      {"war-cli simulate --games 2 --deal 18446744073709551615", 2, "past the last deal"},
      {"war-cli info $'no\\nsuch.war'", 1, "no\\x0asuch.war: there is no such file"},
      {": >e.war; war-cli info e.war", 1, "e.war: the file is empty"},
      {"echo 'deks = 2' >r.toml; war-cli play --rules r.toml", 1, "r.toml: line 1: unknown key"},
      {"war-cli play --hands /dev/zero", 1, "over the limit of 64 KB"},
      {"war-cli play --save no/such/folder.war", 1, "cannot write in that folder"},
      {"war-cli simulate --games 10 --csv /dev/full", 1, "No space left"},
      {"war-cli variants >/dev/full", 1, "cannot write the output"},
  };
  for (const auto& [script, status, cause] : cases) {
    const Ran ran = shell(script);
    const std::string report = script + " said " + ran.err;
    CAPTURE(report);
    CHECK(ran.status == status);
    CHECK(contains(ran.err, cause));
    CHECK(std::ranges::count(ran.err, '\n') == 1);
  }
}

TEST_CASE("a closed pipe ends quietly, and the save is still made") {
  const Ran ran = shell(
      "war-cli play --deal 7 --set war_down=3 --set pickup=seat-order --save a.war | head -n 1 && war-cli "
      "info a.war");
  CHECK(ran.status == 0);
  CHECK(ran.err == "");
  CHECK(contains(ran.out, "Stopped after 12,857 rounds"));
}

TEST_CASE("a signal while it waits for Enter still makes the save") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    Process process{
        {"bash", "-c",
         R"(mkfifo keys; exec 3<>keys; printf '\n\n' >&3; exec "$0" play --deal 1 --step --save a.war <keys)",
         WAR_CLI_PROGRAM}};
    REQUIRE(eventually([&] { return contains(process.out(), "Round 2:"); }));
    process.signal(signal);
    CHECK(process.exit_status() == 0);
    CHECK(read_save(process.working_folder() / "a.war", built_in_variants()).position().rounds == 2);
  }
}

TEST_CASE("output that fails does not cost the save") {
  CHECK(contains(shell("echo | war-cli play --deal 1 --step --save a.war >/dev/full; war-cli info a.war").out,
                 "Unfinished after 0 rounds"));
}

TEST_CASE("variants, --help and --version") {
  CHECK(contains(shell("war-cli variants").out, "i-declare-war   I Declare War"));
  CHECK(shell("war-cli variants --json").out.starts_with(R"([{"id":"classic","title":"Classic War",)"));
  CHECK(contains(shell("war-cli play --help").out, "lose, last-card, redeal, draw"));
  CHECK(shell("war-cli --version").out.starts_with("war-cli 1."));
}

TEST_CASE("simulate") {
  SUBCASE("reports the deals from 1") {
    const Ran ran = shell(
        "war-cli simulate --games 3 --json --csv games.csv && cat games.csv && war-cli simulate --games 3");
    CHECK(ran.out.starts_with(
        R"({"games":3,"wins":[3,0],"draws":0,"endless":0,"unfinished":0,)"
        R"("rounds":{"total":1320,"mean":440.0,"median":260,"p99":882,"max":882},"wars":{"total":65,)"));
    CHECK(contains(ran.out,
                   "deal,outcome,winner,rounds,wars\n1,win,1,260,12\n2,win,1,882,45\n3,win,1,178,8\n"));
    CHECK(contains(ran.out, "Longest game   --deal 2  (882 rounds)"));
  }
  SUBCASE("splits across runs and threads without changing a row") {
    CHECK(shell("war-cli simulate --variant trunks --games 900 --threads 1 --csv all.csv && war-cli simulate "
                "--variant trunks --games 400 --threads 4 --csv a.csv && "
                "war-cli simulate --variant trunks --deal 401 --games 500 --csv b.csv && tail -n +2 b.csv | "
                "cat a.csv - | cmp - all.csv")
              .status == 0);
  }
  SUBCASE("goes on through an interrupt that its shell has set to be ignored") {
    // The rows go to a pipe that is read only after the signal, so the run cannot be over before it.
    const Ran ran =
        shell(R"(mkfifo rows; "$PROGRAM" simulate --variant trunks --games 50000 --csv rows & exec 3<rows; )"
              "head -c 1000 <&3 >/dev/null; kill -INT $!; sleep 0.1; cat <&3 >/dev/null; wait $!");
    CHECK(ran.out.starts_with("Trunks, 2 seats, 50,000 games"));
  }
  SUBCASE("reports what is done when it is interrupted") {
    const Scratch scratch;
    Process process{
        {WAR_CLI_PROGRAM, "simulate", "--games", "1000000000000", "--csv", scratch / "games.csv"}};
    REQUIRE(eventually([&] { return contains(read_bytes(scratch / "games.csv"), "\n3,win"); }));
    process.signal(SIGINT);
    CHECK(process.exit_status() == 0);
    CHECK(process.out().starts_with("PARTIAL: interrupted after "));
  }
}

}  // namespace war::test

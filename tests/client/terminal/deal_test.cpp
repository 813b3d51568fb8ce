// war-cli deal, and what simulate says of hands and aces.
#include "terminal.hpp"

namespace war::test {

TEST_CASE("the hands that deal prints play the deal's game, where nothing is shuffled later") {
  const Terminal terminal;
  const auto rounds_of = [&](const std::string& options) {
    const Ran ran = terminal.run("play --json --rounds 200 --set pickup=winner-first " + options);
    CHECK(ran.status == 0);
    return ran.out.substr(ran.out.find('\n'));
  };
  for (const std::string game :
       {"--deal 1", "--deal 2 --seats 3", "--deal 3 --seats 4 --set decks=4 --set jokers=2",
        "--deal 4 --seats 4 --set lowest_rank=10 --set highest_rank=10 --set aces=out"}) {
    write_bytes(terminal / "hands", terminal.run("deal " + game).out);
    CHECK_MESSAGE(rounds_of("--hands hands") == rounds_of(game), game);
  }
}

TEST_CASE("deal names a random deal on stderr, and has JSON") {
  const Terminal terminal;
  const Ran random = terminal.run("deal");
  const std::size_t number = random.err.rfind(' ') + 1;
  const Ran again = terminal.run("deal --deal " + random.err.substr(number, random.err.size() - number - 1));
  CHECK(again.out == random.out);
  CHECK(again.err.empty());
  write_bytes(terminal / "hands", "10S KH 2C\n8S 5S 9H\n");
  CHECK(terminal.run("deal --hands hands --deal 1 --json").out ==
        R"({"type":"deal","deal":"1","hands":[["10S","KH","2C"],["8S","5S","9H"]]})"
        "\n");
}

TEST_CASE("simulate plays 100,000 games, and has an entry for every count of aces") {
  const Terminal terminal;
  const std::string report = terminal.run("simulate --variant trunks").out;
  CHECK(contains(report, "100,000 games"));
  CHECK(contains(report, "Seat 1's aces"));
  write_bytes(terminal / "hands", "AS KH\nAH 5S\n");
  CHECK(contains(
      terminal.run("simulate --hands hands --games 5 --set short_hand=last-card --json").out,
      R"("by_aces":[{"aces":0,"games":0,"wins":0},{"aces":1,"games":5,"wins":5},{"aces":2,"games":0,"wins":0}])"));
}

TEST_CASE("games that are all the same get no interval, until the hands are shuffled") {
  const Terminal terminal;
  write_bytes(terminal / "hands", "A 2 9 4\nK 7 3 8\n");
  const std::string command = "simulate --hands hands --variant trunks --games 50";
  const std::string same = terminal.run(command).out;
  CHECK(contains(same, "Every game was the same"));
  CHECK_FALSE(contains(same, "% to "));
  const std::string shuffled = terminal.run(command + " --shuffle-hands").out;
  CHECK_FALSE(contains(shuffled, "Every game was the same"));
  CHECK(contains(shuffled, "% to "));
}

}  // namespace war::test

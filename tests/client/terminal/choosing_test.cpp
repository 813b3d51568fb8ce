// The real war-cli, with cards to choose.
#include "terminal.hpp"

namespace war::test {

TEST_CASE("a program is told each turn, and told again after a card that it does not hold") {
  const Terminal terminal;
  write_bytes(terminal / "h", "QS 2C 7H\n9H JD KD\n");
  const std::string turn =
      R"({"type":"turn","seat":1,"round":1,"face":"up","hand":["QS","2C","7H"],"laid":[[],["9H"]],"cards":[3,2]})"
      "\n";
  const Ran ran = terminal.run("play --variant strategy --hands h --player person --json", "AS\n\nqs\n2\n");
  CHECK(contains(ran.out, turn + turn + turn + R"({"type":"round","round":1,"laid":[["QS"],["9H"]])"));
  CHECK(ran.err.starts_with("war-cli: \"AS\" is not in the hand\nwar-cli: \"\" is not a card"));
  // Its last card is no choice.
  CHECK(contains(ran.out, R"({"type":"result","outcome":"win","winner":2,"rounds":3,)"));
}

TEST_CASE("at the end of the input the game is saved in the middle of its round, and carries on") {
  const Terminal terminal;
  const Ran first =
      terminal.run("play --variant strategy --deal 42 --player person --player hard --save a.war");
  CHECK(contains(first.out, "Player 1 v Player 2 (hard)\n  On the table: Player 2 "));
  CHECK(contains(first.out, "Unfinished after 0 rounds"));
  CHECK(contains(terminal.run("play --load a.war", "QS\nquit\n").out, "Round 1: Player 1 QS | Player 2 "));
}

TEST_CASE("computers play the same game whether or not it is saved on the way") {
  const Terminal terminal;
  const std::string game = "play --variant strategy --deal 7 --seats 3 --player hard --player easy --save ";
  CHECK(terminal.run(game + "a.war --rounds 4").status == 0);
  CHECK(terminal.run(game + "b.war --rounds 2").status == 0);
  CHECK(terminal.run("play --load b.war --rounds 2 --save b.war").status == 0);
  CHECK(read_bytes(terminal / "a.war") == read_bytes(terminal / "b.war"));
}

TEST_CASE("simulate plays level against level, and no person") {
  const Terminal terminal;
  CHECK(contains(terminal.run("simulate --variant strategy --games 20 --player easy --json").out,
                 R"("choosers":["easy","medium"])"));
  check_error(terminal.run("simulate --variant strategy --games 1 --player person"), 2, "no person");
  check_error(terminal.run("play --player easy --player easy --player easy"), 2, "3 times for 2 seats");
  check_error(terminal.run("play --player herd"), 2, "did you mean \"hard\"");
}

}  // namespace war::test

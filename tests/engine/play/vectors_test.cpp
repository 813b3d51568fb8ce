#include <doctest/doctest.h>

#include <sstream>

#include "support/helpers.hpp"

namespace war::test {
namespace {

std::string as_listed(const Game& game) {
  const Result result = game.result();
  std::ostringstream row;
  row << to_string(result.outcome) << '\t'
      << (result.winner ? std::to_string(number_of(*result.winner)) : "-") << '\t' << result.rounds << '\t'
      << result.wars;
  for (const Seat seat : game.position().table) row << (seat == Seat::one ? '\t' : ' ') << result.cards[seat];
  row << (result.loop ? '\t' + std::to_string(result.loop->start) + '\t' + std::to_string(result.loop->length)
                      : "\t-\t-");
  return row.str();
}

/// The vectors' way to choose: by the round's number and the cards laid in it, counted round the hand.
void play_by_rote(Game& game) {
  while (!game.over() && game.position().rounds < default_max_rounds) {
    const auto turn = game.turn();
    if (!turn) {
      game.skip_battle();
      continue;
    }
    const View view = game.view(turn->seat);
    game.lay(
        view.hand()[(game.position().rounds + 1 + view.laid_by(turn->seat).size()) % view.hand().size()]);
  }
}

/// Returns how many games the file lists.
int check_vectors(const std::filesystem::path& name) {
  std::istringstream lines{read_bytes(fixture("engine/play") / name)};
  int checked = 0;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with('#') || line.starts_with("variant\t")) continue;
    std::istringstream fields{line};
    std::array<std::string, 4> given;
    for (std::string& field : given) std::getline(fields, field, '\t');
    std::string expected;
    std::getline(fields, expected);

    Game game{rules_of(given[0], given[1] == "-" ? "" : given[1]),
              Start{DealNumber{std::stoull(given[3])}, std::stoi(given[2])}};
    play_by_rote(game);
    CHECK_MESSAGE(as_listed(game) == expected, line);
    ++checked;
  }
  return checked;
}

}  // namespace

TEST_CASE("every game of the vectors comes out as listed") {
  CHECK(check_vectors("vectors.tsv") == 391);
  CHECK(check_vectors("vectors-house-rules.tsv") == 282);
  CHECK(check_vectors("vectors-hands.tsv") == 146);
  CHECK(check_vectors("vectors-last-or-lose.tsv") == 50);
  CHECK(check_vectors("vectors-abroad.tsv") == 176);
}

TEST_CASE("the stream and the deal are the published ones") {
  CHECK(RandomStream{DealNumber{0}}.draw() == 0xE220A8397B1DCDAF);
  const Game game = deal_of(1);
  CHECK(text_of(game.position().seats[Seat::one].pile) ==
        "10S KH 2C KS 7C 8D 4D KC JC 3H 6S JD 6D 3C 5C 7H AS 4H 8C 9D KD 10H QD JH 10D AH");
  CHECK(text_of(game.position().seats[Seat::two].pile) ==
        "8S 5S 9H QH 6H QC 8H 2S 6C 9C AD 2H 2D 10C 3D 4C 9S 7S 4S 7D 5D AC 3S QS JS 5H");
}

}  // namespace war::test

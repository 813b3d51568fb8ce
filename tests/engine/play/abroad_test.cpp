// The settings that other countries' games need. vectors-abroad.tsv has whole games.
#include <doctest/doctest.h>

#include "support/helpers.hpp"
#include "war/saves/rules_file.hpp"

namespace war::test {

TEST_CASE("where everyone fights a war, a seat that did not tie can take it") {
  Game game = game_of("9S 2S 3S\n9H 2H 4H\n5D 2D AD", "war_down=1 war_for=all");
  game.play_battle();
  CHECK(game.fighters() == all_seats(3));
  CHECK(game.snapshot().tied() == all_seats(2));
  game.play_round();
  CHECK(game.position().taker == Seat::three);
  CHECK(game.position().taken == 9);
}

TEST_CASE("the lowest card beats an ace but not a joker, and takes the place of the two") {
  const auto taker_of = [](const char* hands) {
    Game game = game_of(hands, "lowest_rank=6 lowest_beats_ace=yes two_beats_ace=yes");
    game.play_round();
    return game.position().taker;
  };
  CHECK(taker_of("6S\nAH") == Seat::one);
  CHECK(taker_of("2S\nAH") == Seat::two);
  CHECK(taker_of("6S\nKH") == Seat::two);
  CHECK(taker_of("6S\nAH\nJK") == Seat::three);
}

TEST_CASE("a rules file takes true and false for yes and no, and for nothing else") {
  const Registry registry = built_in_variants();
  CHECK(parse_rules("two_beats_ace = true", registry).settings().two_beats_ace == TwoBeatsAce::yes);
  CHECK(parse_rules("variant = 'pyanitsa'\nlowest_beats_ace = false", registry).settings().lowest_beats_ace ==
        LowestBeatsAce::no);
  CHECK_THROWS_AS(static_cast<void>(parse_rules("wins = true", registry)), Error);
}

}  // namespace war::test

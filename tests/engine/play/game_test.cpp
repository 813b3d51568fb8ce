// Worked cases for the edges of the rules.
#include <doctest/doctest.h>

#include "support/helpers.hpp"

namespace war::test {
namespace {

std::string pile_of(const Game& game, Seat seat) { return text_of(game.position().seats[seat].pile); }

}  // namespace

TEST_CASE("a double and a triple war are each one war, and take a battle for each tie") {
  Game twice = game_of("5C 2C 3C 9C 4C 6C AC 7C\n5D 2D 3D 9D 4D 6D KD 8D", "pickup=seat-order");
  twice.play_battle();
  twice.play_battle();
  CHECK(twice.moment() == Moment{0, 2});
  twice.play_battle();
  CHECK(pile_of(twice, Seat::one) == "7C 5C 2C 3C 9C 4C 6C AC 5D 2D 3D 9D 4D 6D KD");
  CHECK(twice.result().wars == 1);

  Game thrice = game_of("5 2 2 6 2 2 7 3 3 4\n5 3 3 6 4 4 7 8 8 K");
  thrice.play_round();
  CHECK(thrice.position().ties == 3);
  CHECK(thrice.result().wars == 1);
  CHECK(thrice.result().cards[Seat::two] == 20);
}

TEST_CASE("running out in a war") {
  const std::string hands = "5C AC\n5D 2D 3D KD 9D";
  SUBCASE("lose: even with the higher card") { CHECK(game_of(hands).play_out().winner == Seat::two); }
  SUBCASE("last-card: that card fights") {
    Game game = game_of(hands, "short_hand=last-card");
    game.play_round();
    CHECK(game.result().cards[Seat::one] == 6);
  }
  SUBCASE("draw: nobody lays another card") {
    Game game = game_of(hands, "short_hand=draw");
    CHECK(game.play_out().outcome == Outcome::draw);
    CHECK(pile_of(game, Seat::two) == "2D 3D KD 9D");
  }
  SUBCASE("redeal: even shares, and the counts run on") {
    Game game = game_of(hands, "short_hand=redeal");
    game.play_round();
    const Result result = game.result();
    CHECK(std::tuple{result.rounds, result.wars, result.cards[Seat::one], result.cards[Seat::two]} ==
          std::tuple{1, 1, 3, 3});
  }
}

TEST_CASE("running out together") {
  CHECK(game_of("5C AC\n5D 2D").play_out().outcome == Outcome::draw);
  CHECK(game_of("5C AC\n5D 2D", "short_hand=last-card").play_out().winner == Seat::one);
  CHECK(game_of("5C\n5D", "short_hand=last-card").play_out().outcome == Outcome::draw);

  // With others still playing, the pot waits for the next winner.
  Game game = game_of("KC\nKD\n2C 9C\n3C 4C", "pickup=winner-first");
  game.play_round();
  CHECK(game.snapshot().pot() == 4);
  CHECK(game.snapshot().seat(Seat::one).out);
  game.play_round();
  CHECK(pile_of(game, Seat::three) == "KC KD 2C 3C 9C 4C");
}

TEST_CASE("one card left in Addition War") {
  CHECK(game_of("KC\nAD 2D", "", "addition").play_out().winner == Seat::two);
  CHECK(game_of("KC\nAD 2D", "short_hand=last-card", "addition").play_out().winner == Seat::one);
}

TEST_CASE("the third war wins Two-Card War, whoever has more cards") {
  const Result result =
      game_of("5 2 A 6 2 A 7 2 A 3\n5 3 4 6 3 4 7 3 4 K K K K Q Q Q Q J J J J 9 9 9 9 8 8 8 8 T T", "",
              "two-card")
          .play_out();
  CHECK(result.winner == Seat::one);
  CHECK(result.rounds == 3);
  CHECK(result.cards[Seat::one] < result.cards[Seat::two]);
}

TEST_CASE("a face-down card stays secret until it is won") {
  Game game = game_of("5C 2C 3C 9C 4C 6C AC\n5D 2D 3D 9D 4D 6D KD");
  game.play_battle();
  int hidden = 0;
  for (const Event& event : game.play_battle())
    hidden += std::holds_alternative<CardLaid>(event) && !std::get<CardLaid>(event).face ? 1 : 0;
  CHECK(hidden == 4);
  CHECK_FALSE(game.snapshot().seat(Seat::one).laid.at(1).face);
  CHECK_FALSE(game.peek(game.fighters()).seat(Seat::one).laid.at(4).face);
  game.play_battle();
  CHECK(game.snapshot().seat(Seat::one).laid.at(1) == LaidCard{Card{Rank::two, Suit::clubs}, true});
}

TEST_CASE("a game that is over stays as it is") {
  Game game = deal_of(42);
  game.play_out();
  const Position end = game.position();
  CHECK(game.play_battle().empty());
  CHECK(game.position() == end);
}

TEST_CASE("a timeline goes anywhere that has been played, and no further") {
  const Rules rules = rules_of("classic", "war_down=3 pickup=seat-order");
  Timeline timeline{rules, Start{DealNumber{7}}};
  while (timeline.furthest().rounds < 3000) timeline.advance();
  for (const int round : {1024, 0, 2999, 1023, 2049}) {
    Game straight{rules, Start{DealNumber{7}}};
    straight.play_out(round);
    timeline.go_to({round, 0});
    CHECK(timeline.game().position() == straight.position());
  }
  timeline.go_to({5000, 0});
  CHECK(timeline.game().moment() == Moment{3000, 0});
  while (timeline.can_advance()) timeline.advance();
  CHECK(timeline.game().result().loop == Loop{697, 12160});
  CHECK(timeline.war_rounds().size() == 90);
}

}  // namespace war::test

// Choosing cards: moves in, views out, and the log between.
#include <doctest/doctest.h>

#include "../properties.hpp"

namespace war::test {
namespace {

constexpr Card nine_of_hearts{Rank::nine, Suit::hearts};
constexpr Card two_of_clubs{Rank::two, Suit::clubs};

}  // namespace

TEST_CASE("the last seat leads, and a card that is not in its hand changes nothing") {
  Game game = game_of("QS 2C 7H\n5D 9H 2C", "hand=2", "strategy");
  CHECK(game.turn() == Turn{Seat::two, false});
  const Position before = game.position();
  CHECK(contains(error_from([&] { game.lay(two_of_clubs); }).what(), "2C is not in the hand"));
  CHECK(game.position() == before);
  game.lay(nine_of_hearts);
  CHECK(text_of(game.position().seats[Seat::two].pile) == "5D 2C");
  CHECK(game.view(Seat::one).ahead().first() == Seat::two);
  CHECK(game.moment() == Moment{0, 0, 1});
  CHECK_THROWS_AS(deal_of(1).lay(two_of_clubs), Error);
}

TEST_CASE("a seat sees its own face-down card, and nobody else does") {
  Game game = game_of("9S 2C 7H 3C\n9H 4D 5D 6D", "war_down=1 hand=2", "strategy");
  game.play_battle();
  CHECK(game.turn() == Turn{Seat::two, true});
  const Card hidden{Rank::five, Suit::diamonds};
  game.lay(hidden);
  CHECK(game.view(Seat::two).laid_by(Seat::two).back() == hidden);
  CHECK_FALSE(game.view(Seat::one).laid_by(Seat::two).back());
  CHECK(text_of(game.view(Seat::one).unseen()) == "3C 4D 5D 6D");
  CHECK(text_of(game.view({}).played()) == "9H 9S");
}

TEST_CASE("another card after going back starts a new line, as if the old had never been") {
  check_property(100, [] {
    const Game fresh = pick_game_with_hands();
    Timeline timeline{fresh.rules(), fresh.start()};
    for (int line = 0; line < 3; ++line) {
      timeline.go_to({pick(0, timeline.furthest().rounds), 0, pick(0, 1)});
      for (int step = pick(1, 60); step > 0; --step) step_anyhow(timeline);
    }
    const Timeline loaded =
        decode_save(encode(Save{timeline, guests(fresh.start().seats())}), built_in_variants()).resume();
    RC_ASSERT(loaded.game().position() == timeline.game().position());
    RC_ASSERT(loaded.moves() == timeline.moves());
    RC_ASSERT(loaded.finished() == timeline.finished());
    RC_ASSERT(loaded.war_rounds() == timeline.war_rounds());
    RC_ASSERT(std::ranges::equal(loaded.rounds(), timeline.rounds(), {}, &RoundSummary::owned,
                                 &RoundSummary::owned));
  });
}

TEST_CASE("a save with an illegal move, or too few, is refused") {
  Game game = deal_of(42, "strategy");
  game.play_out(3);
  const auto refusal = [&](const Moves& moves) {
    const Save save{game.rules(), game.start(), game.position(), game.moment(), guests(), {}, moves};
    return error_from([&] { (void)decode_save(encode(save), built_in_variants()).resume(); });
  };
  Moves moves = game.moves();
  moves[2] = moves[0];
  CHECK(contains(refusal(moves).what(), "move 3 is illegal"));
  CHECK(refusal({game.moves()[0]}).fault() == Fault::altered);
}

}  // namespace war::test

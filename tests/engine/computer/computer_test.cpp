#include <doctest/doctest.h>

#include "../properties.hpp"
#include "war/computer/review.hpp"
#include "war/odds/simulation.hpp"

namespace war::test {
namespace {

std::string move_of(ComputerLevel level, const Game& game) {
  return to_string(begin_thought(level, game)->decide());
}

/// Shuffles all that `viewer` cannot see among its places, with no help from View.
void rearrange_hidden(Position& position, Seat viewer, const Settings& settings, RandomStream random) {
  std::vector<Card*> places;
  for (Card& card : position.pot.changeable()) places.push_back(&card);
  for (const Seat seat : position.table) {
    SeatPosition& own = position.seats[seat];
    for (int place = seat == viewer ? settings.hand : 0; place < own.pile.size(); ++place)
      places.push_back(&own.pile.changeable()[place]);
    for (int place = 0; place < own.laid.size() && seat != viewer; ++place) {
      if (own.face_down[place]) places.push_back(&own.laid.changeable()[place]);
    }
  }
  for (Card* const place : places) std::swap(*place, *places[random.below(places.size())]);
  position.random = random;
}

}  // namespace

TEST_CASE("rearranging the hidden cards changes no view, and no computer's move") {
  int rearranged = 0;
  check_property(40, [&] {
    const Game fresh = pick_game_with_hands();
    Timeline timeline{fresh.rules(), fresh.start()};
    for (int step = pick(0, 30); step > 0; --step) step_anyhow(timeline);
    const Game& game = timeline.game();
    if (!game.turn()) return;
    Position real = game.position();
    const Seat seat = game.referee().prepare(real, nullptr).value().seat;
    Position other = real;
    rearrange_hidden(other, seat, game.rules().settings(), RandomStream{DealNumber{} + pick(1, 1000)});
    rearranged += other.seats != real.seats ? 1 : 0;

    const View view{game.referee(), other, seat};
    RC_ASSERT(view == game.view(seat));
    for (const ComputerLevel level : {ComputerLevel::easy, ComputerLevel::bold, ComputerLevel::medium,
                                      ComputerLevel::sly, ComputerLevel::hard, all_levels.at(pick(5, 6))}) {
      const Card card = begin_thought(level, game)->decide();
      RC_ASSERT(begin_thought(level, view, stream_for_move(game), open_moves(game))->decide() == card);
      Game{game}.lay(card);  // which throws unless it is legal
    }
  });
  CHECK(rearranged > 15);
}

TEST_CASE("medium leads its lowest, and answers with its lowest that wins") {
  Game game = game_of("KS 3C 10D 9C QH\n9H JD 10H AS KD", "", "strategy");
  CHECK(move_of(ComputerLevel::medium, game) == "9H");
  SUBCASE("a card that it can beat") {
    game.lay({Rank::nine, Suit::hearts});
    CHECK(move_of(ComputerLevel::medium, game) == "10D");
  }
  SUBCASE("one that it cannot") {
    game.lay({Rank::ace, Suit::spades});
    CHECK(move_of(ComputerLevel::medium, game) == "3C");
  }
}

TEST_CASE("bold plays its highest, sly ties, and the trick leads its middle card") {
  Game game = game_of("KS 3C 10D 9C QH\n9H JD 10H AS KD", "", "strategy");
  CHECK(move_of(ComputerLevel::bold, game) == "AS");
  CHECK(move_of(ComputerLevel::sly, game) == "9H");
  RandomStream random;
  CHECK(to_string(Habit{game.rules(), Style::tricky}.choose(game.view(Seat::two).imagine(random),
                                                            *game.turn())) == "JD");
  game.lay({Rank::nine, Suit::hearts});
  CHECK(move_of(ComputerLevel::bold, game) == "KS");
  CHECK(move_of(ComputerLevel::sly, game) == "9C");
}

TEST_CASE("in Strategy War the expert's move does not depend on where the hidden cards are") {
  Game game = deal_of(7, "strategy");
  for (RandomStream random; !game.over(); random.draw()) {
    Position other = game.position();
    const Seat seat = game.referee().prepare(other, nullptr).value().seat;
    rearrange_hidden(other, seat, game.rules().settings(), random);
    const Card card = begin_thought(ComputerLevel::expert, game)->decide();
    REQUIRE(begin_thought(ComputerLevel::expert, View{game.referee(), other, seat}, random, open_moves(game))
                ->decide() == card);
    game.lay(card);
  }
  Game with_stakes = game_of("5C 2C 3C\n5D 2D 3D", "war_down=1", "strategy");
  with_stakes.play_round();
  CHECK(open_moves(with_stakes).empty());
}

// The Windows build runs this too, and the page's tests check a game of the expert's against the terminal's.
TEST_CASE("each level keeps its moves") {
  const auto moves_of = [](ComputerLevel level) {
    Game game{rules_of("strategy",
                       level == ComputerLevel::hard || level == ComputerLevel::wily ? "lowest_rank=8" : ""),
              Start{DealNumber{42}}};
    while (game.moves().size() < 18) game.lay(begin_thought(level, game)->decide());
    return text_of(Pile{game.moves()});
  };
  CHECK(moves_of(ComputerLevel::easy) == "7C 7D 6C 5S 3H AS 9H 8S JC JS 6S 4S KD KC 10D AC 10S 8C");
  CHECK(moves_of(ComputerLevel::bold) == "7C AS KD JS QS 8S QD 10S JC KC AC 9H 6C 10D 8C 8H KH 8D");
  CHECK(moves_of(ComputerLevel::medium) == "2C 5S 7D JS 3H JC 9H 10S 4S 8C 6S 7C 4H 10D 4D 6C 8S QS");
  CHECK(moves_of(ComputerLevel::sly) == "2C 5S 7D 7C JC JS 9H 10S 3H 8C 6S 6C 10D KC 4S 4D 4H QS");
  CHECK(moves_of(ComputerLevel::hard) == "JH JD QH KD KC 8H 8S 9H JC JS AS AD AC 9S 10S 10C KS KH");
  CHECK(moves_of(ComputerLevel::wily) == "QH 8S 9H 9S JH JD AS AD 10S JS QS 8H 10C 10D KD KS KC AC");
  CHECK(moves_of(ComputerLevel::expert) == "6C 7D 5S 7C 8S QS KD 2C 9H 10S 4S 6S JC JS AS AC KH KC");
}

TEST_CASE("medium beats a sum with the cheapest pair") {
  Game game = game_of("KS 2C 6D 7C\n5H 7H 2D 3D", "hand=4 won_cards=trunk", "addition");
  game.lay({Rank::five, Suit::hearts});
  game.lay({Rank::seven, Suit::hearts});
  game.lay(begin_thought(ComputerLevel::medium, game)->decide());
  game.lay(begin_thought(ComputerLevel::medium, game)->decide());
  CHECK(text_of(game.position().seats[Seat::one].laid) == "6D 7C");
}

TEST_CASE("an endgame is worked out exactly") {
  // Whoever must lead here loses two tricks of three, unless the other errs.
  const Game game = game_of("3C 5C 7C\n2D 4D 6D", "", "strategy");
  REQUIRE(is_endgame(game.view(Seat::two)));
  CHECK(best_ending(game.referee(), game.position(), Seat::one) == Ending::win);
  CHECK(best_ending(game.referee(), game.position(), Seat::two) == Ending::loss);
  CHECK_FALSE(is_endgame(deal_of(1, "strategy").view(Seat::two)));
}

TEST_CASE("each level beats the one below, on any number of threads" * doctest::test_suite("threads")) {
  const auto wins = [](const Levels& levels, std::uint64_t games, int threads) {
    return simulate({rules_of("strategy", "lowest_rank=7"), Start{DealNumber{1}}, games, default_max_rounds,
                     threads, levels})
        .totals()
        .wins;
  };
  const auto medium = wins({ComputerLevel::medium, ComputerLevel::easy}, 100, 3);
  CHECK(medium[Seat::one] > 4 * medium[Seat::two]);
  CHECK(medium == wins({ComputerLevel::medium, ComputerLevel::easy}, 100, 1));
  const auto hard = wins({ComputerLevel::medium, ComputerLevel::hard}, 6, 2);
  CHECK(hard[Seat::two] > hard[Seat::one]);
  for (const Levels& pair : {Levels{ComputerLevel::bold, ComputerLevel::easy},
                             {ComputerLevel::medium, ComputerLevel::bold},
                             {ComputerLevel::sly, ComputerLevel::medium},
                             {ComputerLevel::expert, ComputerLevel::sly}}) {
    const auto won =
        simulate({rules_of("strategy"), Start{DealNumber{1}}, 40, default_max_rounds, 2, pair}).totals().wins;
    CHECK(won[Seat::one] > won[Seat::two]);
  }
}

TEST_CASE("a review names the move that threw the game away") {
  Game game = game_of("3C 5C KC\n2D 4D QD", "", "strategy");
  const Game script = game_of("2D KC 3C 4D QD 5C\nA");
  for (const Card card : script.position().seats[Seat::one].pile.cards()) game.lay(card);
  REQUIRE(game.result().winner == Seat::two);
  SeatSet first;
  first.insert(Seat::one);
  Review review{game.rules(), game.start(), game.moves(), first};
  while (!review.work()) {
  }
  const KeyMove move = review.key_moves().at(0);
  CHECK(move.moment == Moment{0, 0, 1});
  CHECK(to_string(move.played) == "KC");
  CHECK(move.chance_other > move.chance_played);
  CHECK(text_of(Pile{move.hand}) == "3C 5C KC");
  CHECK(text_of(Pile{move.to_beat}) == "2D");
  CHECK(move.reason.kind == Reason::Kind::wins_cheaply);
}

TEST_CASE("a review never faults the card that a hint gave") {
  for (Game game : {game_of("2C 5C 9C JC KC\n2D 7D QD QH KD", "", "strategy"), deal_of(3, "strategy"),
                    game_of("2C 5C 9C JC KC 4H 6H\n2D 7D QD QH KD 8H 3H", "hand=3", "strategy")}) {
    for (const Seat hinted : {Seat::one, Seat::two}) {
      game = Game{game.rules(), game.start()};
      while (const auto turn = game.turn())
        game.lay(begin_thought(turn->seat == hinted ? ComputerLevel::expert : ComputerLevel::hard, game)
                     ->decide());
      SeatSet seats;
      seats.insert(hinted);
      Review review{game.rules(), game.start(), game.moves(), seats};
      while (!review.work()) {
      }
      for (const KeyMove& move : review.key_moves()) CHECK(move.chance_played > move.chance_other);
    }
  }
}

TEST_CASE("a reason says what a card does") {
  using Kind = Reason::Kind;
  Game game = game_of("AS 3C 10D 9C QH\n9H JD 2H KS AD", "", "strategy");
  const auto reason = [&](Rank rank, Suit suit) {
    return reason_for(game.view(game.turn()->seat), {rank, suit});
  };
  CHECK(reason(Rank::ace, Suit::diamonds).kind == Kind::leads_unbeaten);
  CHECK(reason(Rank::two, Suit::hearts).kind == Kind::leads_weakest);
  CHECK(reason(Rank::jack, Suit::diamonds).kind == Kind::leads_high);
  CHECK(reason(Rank::jack, Suit::diamonds).beaten_by == 2);
  game.lay({Rank::nine, Suit::hearts});
  CHECK(reason(Rank::nine, Suit::clubs).kind == Kind::ties);
  CHECK(reason(Rank::nine, Suit::clubs).stronger == Card{Rank::ace, Suit::spades});
  CHECK(reason(Rank::ten, Suit::diamonds).kind == Kind::wins_cheaply);
  CHECK(reason(Rank::queen, Suit::hearts).kind == Kind::wins);
  CHECK(reason(Rank::three, Suit::clubs).kind == Kind::gives_way);
}

}  // namespace war::test

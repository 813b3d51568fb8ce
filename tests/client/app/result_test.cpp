// What is said at the end of a game, and by the opponents during one.
#include <doctest/doctest.h>

#include "computer.hpp"
#include "view/game_result.hpp"
#include "view/reactions.hpp"

namespace war::test {
namespace {

GameResult result_after(const Game& game, const std::vector<const char*>& names) {
  const Computer computer;
  const auto app = computer.start(game, names);
  give(*app, {Action::to_end});
  return result_of(app->local_game().scene());
}

}  // namespace

TEST_CASE("a result's figures are those of the game") {
  Game game = deal_of(42);
  const GameResult result = result_after(game, {"Ann"});
  int biggest_war = 0;
  while (!game.over()) {
    game.play_round();
    if (game.position().ties > 0) biggest_war = std::max(biggest_war, game.position().taken);
  }
  const Seat winner = game.position().winner.value();
  const auto wars_of = [&](Seat seat) { return std::to_string(game.position().seats[seat].wars_won); };
  CHECK(result.winner == winner);
  CHECK(result.figures.at(0).numbers.back().english() == "127");
  CHECK(result.figures.at(1).numbers.back().english() ==
        wars_of(winner) + "–" + wars_of(result.standings.at(1).seat));
  CHECK(result.figures.at(2).numbers.back().english() == std::to_string(biggest_war));
  const int aces = aces_in(deal_of(42).position().seats[winner].pile);
  CHECK(result.figures.at(3).numbers.back().english() ==
        std::to_string(aces) + "–" + std::to_string(4 - aces));
}

TEST_CASE("the table says why a six has beaten an ace") {
  const Computer computer;
  const auto app =
      computer.start(game_of("6S 6H 9C\nAH KH 8C", "lowest_rank=6 lowest_beats_ace=yes"), {"Ann"});
  const auto detail_after_round = [&] {
    give(*app, {Action::round});
    return announce_on_table(app->local_game().scene()).detail;
  };
  CHECK(detail_after_round() == "The 6 beats the ace!");
  CHECK(detail_after_round().empty());
}

TEST_CASE("the aces that were dealt are a secret until the game is over") {
  const Computer computer;
  const auto app = computer.start(deal_of(42), {"Ann"});
  give(*app, {Action::round});
  CHECK_FALSE(app->local_game().scene().aces_dealt.has_value());
}

TEST_CASE("those who are out are placed by how long they lasted, and a loser gets a kind word") {
  const GameResult result = result_after(game_of("2S\nAS AH AD\n3S 4S"), {"Ann"});
  CHECK(contains(result.detail, "Aces dealt: Computer 1 (3), Computer 2 (0), Ann (0)"));
  std::vector<Seat> order;
  std::ranges::transform(result.standings, std::back_inserter(order), &Standing::seat);
  CHECK(order == std::vector{Seat::two, Seat::three, Seat::one});
  CHECK(result.standings.back().place == 3);
  CHECK(result.remark.english() == "Bad luck! The next deal may be yours.");
}

TEST_CASE("an opponent dares with a high lead, and groans when it is beaten") {
  const Computer computer;
  const auto app = computer.start(game_of("AS 3C\nKH KD", "", "strategy"), {"Ann"});
  const auto reaction = [&](Seat seat) {
    const SeatState state = app->local_game().scene().state;
    return reaction_of(state, state.table, seat);
  };
  give(*app, {Action::battle});
  REQUIRE(in_time(*app, morning, [&] { return !match_of(*app).awaits_computer(); }));
  CHECK(reaction(Seat::two).remark.english() == "No hurry.");
  app->execute({Action::lay, Card{Rank::ace, Suit::spades}});
  CHECK(reaction(Seat::two).remark.english() == "Oh dear.");
  CHECK(reaction(Seat::one).mood == Mood::glad);
  CHECK(reaction(Seat::one).remark.empty());
}

}  // namespace war::test

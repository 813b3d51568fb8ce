// Games that are finished early.
#include <doctest/doctest.h>

#include "records/player_list.hpp"
#include "support/helpers.hpp"
#include "war/saves/save.hpp"

namespace war::test {

TEST_CASE("a game that is finished early is won by the most cards, and saves, replays and counts") {
  Timeline timeline{rules_of("classic"), Start{DealNumber{42}}};
  timeline.finish_now();
  CHECK_FALSE(timeline.finished());
  while (!timeline.game().at_war()) timeline.advance();
  timeline.go_to({3});
  timeline.finish_now();

  // The war of round 14 is taken back.
  const Result result = Game{rules_of("classic", "round_limit=13"), Start{DealNumber{42}}}.play_out();
  REQUIRE(result.outcome == Outcome::win);
  CHECK(timeline.game().result() == result);

  const std::vector<Player> players{{PlayerId{10}, Name{"Ann"}}, {PlayerId{11}, Name{"Ben"}}};
  PlayerList list{players, {}, {}};
  list.count(finished_game(GameId{1}, {}, timeline.game(), players, Help::none));
  CHECK(list.records_of(players[index_of(*result.winner)].id())
            .at({"classic", "", {}, Help::none, Finish::cut_short})
            .won == 1);

  MatchInfo match_info{std::chrono::minutes{3}, std::chrono::seconds{181}};
  match_info.games_won[Seat::two] = 4;
  for (const int round : {13, 5}) {
    timeline.go_to({round});
    const Save save = decode_save(encode(Save{timeline, players}.with(match_info)), built_in_variants());
    CHECK(save.match_info() == match_info);
    CHECK(save.resume().finished());
    CHECK(Game{save.resume().game()}.play_out() == result);
  }
}

TEST_CASE("with hands, finishing takes back the cards of the round under way") {
  Timeline timeline{rules_of("strategy"), Start{DealNumber{1}}};
  while (timeline.furthest() < Moment{3, 0, 1})
    timeline.lay(timeline.game().view(timeline.game().turn()->seat).hand()[0]);
  timeline.finish_now();
  const Result result = timeline.game().result();
  CHECK(result.cards[Seat::one] + result.cards[Seat::two] == 52);
  CHECK(Save{timeline, guests()}.resume().game().result() == result);
  CHECK(result.outcome != Outcome::unfinished);
}

TEST_CASE("a new line does not end where the old one was finished early") {
  Timeline timeline{rules_of("strategy"), Start{DealNumber{1}}};
  const auto lay = [&](int place) {
    return timeline.lay(timeline.game().view(timeline.game().turn()->seat).hand()[place]);
  };
  while (timeline.furthest() < Moment{3}) lay(0);
  timeline.finish_now();
  SUBCASE("from an earlier round") { timeline.go_to({1}); }
  SUBCASE("from the last card") { timeline.go_to({2, 0, 1}); }
  SUBCASE("after a save") {
    timeline.go_to({1});
    timeline = Save{timeline, guests()}.resume();
  }
  CHECK_THROWS_AS(timeline.lay(joker), Error);
  CHECK(timeline.finished());
  CHECK(timeline.game().last_round() == 3);

  REQUIRE(lay(1));
  CHECK_FALSE(timeline.finished());
  CHECK_FALSE(timeline.winner());
  REQUIRE_FALSE(timeline.game().last_round());
  while (timeline.furthest() < Moment{5}) lay(0);
  timeline.go_to({});
  REQUIRE_FALSE(timeline.game().last_round());
  CHECK(Save{timeline, guests()}.resume().furthest() == Moment{5});
}

TEST_CASE("playing until the first is out is still the variant") {
  Game game{rules_of("classic", "ends=first-out"), Start{DealNumber{539'339'730}, 3}};
  CHECK(game.play_out().rounds == 65);
  CHECK(record_key(game.rules()) == RecordKey{"classic", ""});
}

TEST_CASE("the summary of a war has the cards that decided it") {
  Timeline timeline{rules_of("classic"), game_of("5C 2C 3C AC\n5D 2D 3D KD\n4H").start()};
  while (timeline.can_advance()) timeline.advance();
  const RoundSummary& round = timeline.rounds()[1];
  CHECK(to_string(round.closing[Seat::two].cards[0]) == "KD");
  CHECK(round.closing[Seat::three].count == 0);
}

}  // namespace war::test

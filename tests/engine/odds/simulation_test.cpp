#include "war/odds/simulation.hpp"

#include <doctest/doctest.h>

#include "tuned_cases.hpp"
#include "war/odds/chances.hpp"
#include "war/odds/sliced_simulation.hpp"

namespace war::test {

TEST_CASE("the scalar path plays the engine's games") {
  check_against_engine(
      [](const TunedCase& games) { RC_ASSERT(rows_on(Path::scalar, games) == games.expected); });
}

TEST_CASE("the loop for single cards plays the engine's games") {
  for (const char* const changes :
       {"", "wins=low", "wars_to_win=4", "round_limit=90", "decks=4 lowest_rank=10 jokers=2", "war_down=0",
        "short_hand=last-card"}) {
    TunedCase games{rules_of("classic", changes), Start{DealNumber{1}}, 1500, std::vector<GameRow>(60)};
    games.expected = rows_on(Path::engine, games);
    CHECK_MESSAGE(rows_on(Path::scalar, games) == games.expected, changes);
    CHECK_MESSAGE(rows_on(Path::vector, games) == games.expected, changes);
  }
}

TEST_CASE("the tuned paths decline every setting that they do not play") {
  const Start start{DealNumber{1}};
  CHECK(best_path(rules_of("addition", "score=fraction"), start) == Path::engine);
  for (const SettingInfo& info : all_settings().subspan(static_cast<int>(Setting::jokers) + 1)) {
    Settings settings;
    info.set(settings, info.get(settings) == info.highest ? info.lowest : info.highest);
    CHECK_MESSAGE(best_path(rules_of("classic").with(settings), start) == Path::engine, info.key);
  }
}

TEST_CASE("a loop counts as endless only if it closes within max_rounds") {
  const Rules rules = rules_of("classic", "war_down=3 pickup=seat-order");
  for (const Path path : {Path::engine, Path::vector}) {
    std::array<GameRow, 1> row;
    play_batch(rules, Start{DealNumber{3}}, 415, row, path);
    CHECK(row[0].outcome == Outcome::endless);
    play_batch(rules, Start{DealNumber{3}}, 414, row, path);
    CHECK(row[0].outcome == Outcome::unfinished);
    CHECK(row[0].rounds == 414);
  }
}

TEST_CASE("a million classic deals give the published totals" * doctest::test_suite("slow")) {
  const Tally tally = simulate({rules_of("classic"), Start{DealNumber{1}}, 1'000'000, default_max_rounds, 2});
  CHECK(tally.totals().rounds == 322'371'409);
  CHECK(tally.totals().wins[Seat::one] == 499'216);
}

TEST_CASE("simulation" * doctest::test_suite("threads")) {
  SimulationPlan plan{rules_of("two-card"), Start{DealNumber{7}}, 5000};

  SUBCASE("gives the same figures, in deal order, on any number of threads") {
    const Tally alone = simulate(plan);
    plan.threads = 5;
    DealNumber next{7};
    bool in_order = true;
    CHECK(alone == simulate(plan, {}, [&](DealNumber first, std::span<const GameRow> rows, const Tally&) {
            in_order = in_order && first == next;
            next = next + rows.size();
          }));
    CHECK(in_order);
    CHECK(next == DealNumber{5007});
  }
  SUBCASE("covers its first deals with no gap when it is stopped") {
    plan.games = 1'000'000'000;
    plan.threads = 3;
    std::stop_source stop;
    const Tally partial =
        simulate(plan, stop.get_token(), [&](DealNumber, std::span<const GameRow>, const Tally& so_far) {
          if (so_far.totals().games > 300) stop.request_stop();
        });
    plan.games = partial.totals().games;
    CHECK(plan.games > 300);
    CHECK(partial == simulate(plan));
  }
  SUBCASE("passes on what its listener throws") {
    plan.threads = 3;
    CHECK_THROWS_WITH(
        (void)simulate(plan, {},
                       [](DealNumber, std::span<const GameRow>, const Tally&) { throw Error("disk full"); }),
        "disk full");
  }
  SUBCASE("refuses to run past the last deal") {
    plan.first = Start{DealNumber{UINT64_MAX}};
    CHECK_THROWS_AS((void)simulate(plan), Error);
    plan.games = 1;
    CHECK(simulate(plan).totals().games == 1);
  }
}

TEST_CASE("a simulation in slices gives the same figures, and cuts up a long game") {
  const SimulationPlan tuned{rules_of("classic"), Start{DealNumber{1}}, 3000};
  const SimulationPlan long_games{rules_of("classic", "decks=4 war_down=0 pickup=seat-order"),
                                  Start{DealNumber{1}, 4}, 5, 25'000};
  for (const SimulationPlan& plan : {tuned, long_games}) {
    SlicedSimulation sliced{plan};
    int slices = 0;
    for (; !sliced.done(); ++slices) sliced.play_slice();
    CHECK(sliced.tally() == simulate(plan));
    CHECK(slices > 8);
  }
}

TEST_CASE("a tally measures only the games that ended") {
  Tally tally;
  for (int rounds = 1; rounds <= 99; ++rounds)
    tally.add(DealNumber{} + rounds, {Outcome::win, Seat::two, rounds, 2, 1, {2}});
  tally.add(DealNumber{100}, {Outcome::draw, {}, 50'000, 1, 3, {0, 0, 1}});
  tally.add(DealNumber{101}, {Outcome::endless, {}, 70'000, 9, 5, {}});
  CHECK(tally.ended() == 100);
  CHECK(tally.median() == 50);
  CHECK(tally.percentile(99) == 99);
  CHECK(tally.totals().longest == NotableDeal{DealNumber{100}, 50'000});
  CHECK(tally.totals().deepest_war == NotableDeal{DealNumber{100}, 3});
  CHECK(tally.mean_wars() == doctest::Approx(1.99));
  const auto bars = tally.histogram(10);
  REQUIRE(bars.size() == 11);
  CHECK(bars[0].games == 10);
  CHECK(bars[9].games == 9);
  CHECK(bars[10].to == 50'000);
  CHECK(bars[10].is_overflow);
  CHECK_FALSE(bars[9].is_overflow);
  CHECK(share_of(50, 100).low == doctest::Approx(0.40383).epsilon(1e-4));
  CHECK(share_of(0, 10).high == doctest::Approx(0.27753).epsilon(1e-4));
}

TEST_CASE("chances depend on who owns which cards, and not on their order") {
  const auto chances_in = [](Game game) {
    game.skip_battle();
    game.skip_battle();
    Chances chances;
    while (chances.trials < 200) add_trial(chances, game.referee(), game.position());
    return chances;
  };
  // Two ties deep, with other cards face down and in the piles.
  const Chances one = chances_in(game_of("5C 2C 3C 7C AC KC QC AH\n5D 2D 3D 7D 4D 6D 8D 9D"));
  CHECK(one == chances_in(game_of("5C AH KC 7C 3C QC 2C AC\n5D 9D 4D 7D 8D 2D 3D 6D")));
  CHECK(one.wins[Seat::one] > one.wins[Seat::two]);
  CHECK(one.wins[Seat::two] > 0);
}

}  // namespace war::test

// Wins by aces dealt, shuffled hands, and head starts.
#include <doctest/doctest.h>

#include "../properties.hpp"
#include "war/odds/head_start.hpp"
#include "war/odds/sliced_simulation.hpp"

namespace war::test {

TEST_CASE("every game is counted under the aces that seat 1 was dealt") {
  for (const char* const changes :
       {"", "values=faces-ten jokers=2", "pickup=seat-order", "hand=3 won_cards=trunk"}) {
    const SimulationPlan plan{rules_of("classic", changes), Start{DealNumber{5}}, 200, 500};
    std::vector<GamesWon> expected(5);
    for (std::uint64_t later = 0; later < plan.games; ++later) {
      Game game{plan.rules, plan.first.with_deal(plan.first.deal() + later)};
      GamesWon& dealt = expected.at(
          std::ranges::count(game.position().seats[Seat::one].pile.cards(), Rank::ace, &Card::rank));
      GameRow row;
      play_on(game, row, plan.max_rounds);
      ++dealt.games;
      dealt.wins += row.winner == Seat::one ? 1 : 0;
    }
    CHECK_MESSAGE(simulate(plan).totals().by_aces == expected, changes);
  }
}

TEST_CASE("shuffled hands keep their cards, and each game depends only on its deal number") {
  const Game given = game_of("AS AH 2C 3C 4C 5C\nKS KH 9C 8C 7C 6C", "pickup=winner-first");
  SimulationPlan plan{given.rules(), given.start(), 300};
  CHECK(simulate(plan).are_all_alike());

  plan.hand_order = HandOrder::shuffled;
  const Tally tally = simulate(plan);
  CHECK_FALSE(tally.are_all_alike());
  CHECK(tally.with_aces(2).games == 300);
  const NotableDeal longest = tally.totals().longest.value();
  CHECK(Game{plan.rules, plan.first.with_deal(longest.deal).with_hands_shuffled()}.play_out().rounds ==
        longest.figure);
  SlicedSimulation sliced{plan};
  while (!sliced.done()) sliced.play_slice();
  CHECK(sliced.tally() == tally);
}

TEST_CASE("a head start is found wherever it can be given, and refused elsewhere") {
  check_property(200, [] {
    const Rules rules = pick_rules();
    const Start from{DealNumber{} + pick(0, 1'000'000), pick(fewest_seats, most_seats)};
    const HeadStart head_start{seat_at(pick(0, from.seats() - 1)), pick(3, 4)};
    if (can_give_aces(rules.settings(), from.seats(), head_start.aces)) {
      const Game game{rules, first_deal_with(head_start, rules, from)};
      RC_ASSERT(aces_in(game.position().seats[head_start.seat].pile) == head_start.aces);
    } else {
      RC_ASSERT_THROWS_AS(static_cast<void>(first_deal_with(head_start, rules, from)), Error);
    }
  });
  CHECK(can_give_aces({}, 2, 4));
  CHECK_FALSE(can_give_aces({.decks = 2}, 2, 4));
  CHECK_FALSE(can_give_aces({.aces = Aces::out}, 2, 3));
}

TEST_CASE("aces help only where they win battles") {
  const auto help_in = [](const char* variant, const char* changes, int seats) {
    return do_aces_help(simulate({rules_of(variant, changes), Start{DealNumber{1}, seats}, 2000}));
  };
  for (int seats = fewest_seats; seats <= most_seats; ++seats) {
    CHECK(help_in("classic", "", seats));
    CHECK(help_in("trunks", "", seats));
    CHECK(help_in("peace", "values=ace-low", seats));
    CHECK_FALSE(help_in("peace", "", seats));
    CHECK_FALSE(help_in("addition", "", seats));
    CHECK_FALSE(help_in("classic", "aces=out", seats));
  }
  CHECK_FALSE(do_aces_help({}));
}

TEST_CASE("the chance of a head start is that of the games with those aces") {
  const Rules rules = rules_of("classic");
  Chances chances;
  while (chances.trials < 1000) add_trial(chances, {Seat::two, 4}, rules, 2, std::nullopt);
  const GamesWon all = simulate({rules, Start{DealNumber{1}}, 20'000}).with_aces(4);
  CHECK(chances.wins[Seat::two] / 1000.0 ==
        doctest::Approx(share_of(all.wins, all.games).value).epsilon(0.03));
}

}  // namespace war::test

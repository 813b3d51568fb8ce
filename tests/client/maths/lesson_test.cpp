// Lessons in which the answers decide the cards.
#include <doctest/doctest.h>

#include <set>

#include "maths/level_path.hpp"
#include "simulated_pupil.hpp"
#include "war/error.hpp"

namespace war::test {
namespace {

void check_battle(const LessonState& before, const LessonState& after) {
  int gained = after.pot - before.pot;
  std::set<int> shares;
  for (const Seat seat : table_for(after.plan)) gained += after.seats[seat].taken;
  for (const Seat pupil : pupils_in(after.plan)) {
    const LessonSeat& own = after.seats[pupil];
    const int gain = own.cards - before.seats[pupil].cards;
    REQUIRE(gain == own.taken + own.won_back);
    REQUIRE((own.right.value() ? own.taken >= 2 : gain == 0));
    if (own.right.value()) shares.insert(own.taken);
  }
  REQUIRE(shares.size() <= 1);
  REQUIRE(gained == table_for(after.plan).size() * (after.is_tie ? 5 : 2));
}

}  // namespace

TEST_CASE("a right answer keeps its cards, those who are right share alike, and a miss wins nothing") {
  RandomStream random;
  const std::vector<MathsLevel> path = level_path();
  int ties = 0;
  for (int deal = 0; deal < 280; ++deal) {
    LessonPlan plan{{}, deal % 7 < 4 ? Sides::each_other : Sides::together};
    while (std::ssize(plan.levels) <= deal % 7 % 4) plan.levels.emplace_back(path[random.below(path.size())]);
    Lesson game = new_game(plan, deal);
    while (!is_over(game.standing())) {
      const LessonState before = game.standing();
      play_battle(game, {random.below(4) > 0, random.below(4) > 0, random.below(2) > 0, random.below(4) > 2});
      check_battle(before, game.standing());
      ties += game.standing().is_tie ? 1 : 0;
    }
    CHECK(game.standing().battles == plan.questions);
  }
  CHECK(ties > 280);
}

TEST_CASE("the computer wins every card from a pupil who always misses, and none from one who never does") {
  for (const bool right : {false, true}) {
    Workbook workbook;
    const LessonState end = sit(workbook, MathsLevel{Topic::add_10}, 0, always(right)).standing();
    CHECK(end.seats[right ? Seat::two : Seat::one].cards == 0);
    CHECK(winners_of(end).size() == 1);
    CHECK(winners_of(end).first() == (right ? Seat::one : Seat::two));
  }
}

TEST_CASE("the computer's cards never make more than those of the pupil who takes them") {
  for (const MathsLevel& level : level_path()) {
    Lesson game = new_game({{level}});
    while (!is_over(game.standing())) {
      play_battle(game, {true});
      CHECK(worth_of(fact_of(game, Seat::two)) <= worth_of(fact_of(game, Seat::one)));
    }
  }
}

TEST_CASE("the pot grows while everyone misses, and goes to the first who is right") {
  Lesson game = new_game({{MathsLevel{Topic::add_20}, MathsLevel{Topic::tables}}});
  play_battle(game, {false, false});
  play_battle(game, {false, false});
  CHECK(game.standing().pot == 8);
  play_battle(game, {false, true});
  CHECK(game.standing().seats[Seat::two].taken == 12);
}

TEST_CASE("a missed fact comes back as a war, which wins the cards back from the computer") {
  Lesson game = new_game({{MathsLevel{Topic::tables}}});
  play_battle(game, {false});
  const Fact missed = fact_of(game, Seat::one);
  play_battle(game, {true});
  play_battle(game, {true});
  CHECK(game.standing().seats[Seat::two].cards == 4);
  game.deal();
  CHECK(fact_of(game, Seat::one) == missed);
  CHECK(at_stake(game.standing().seats[Seat::one]) == 4);
  game.note(Seat::one, true, {});
  game.settle();
  CHECK(game.standing().seats[Seat::one].won_back == 4);
  CHECK(game.standing().seats[Seat::two].cards == 0);
  CHECK(game.standing().seats[Seat::one].losses.empty());
}

TEST_CASE("two equally accurate pupils on different levels each win 45% to 55% of the decided games" *
          doctest::test_suite("slow")) {
  RandomStream random;
  for (const auto& [one, other, percent] : {std::tuple{Topic::add_5, Topic::tables, 80U},
                                            {Topic::fractions, Topic::bigger, 65U},
                                            {Topic::take_20, Topic::take_5, 90U}}) {
    CHECK(std::abs(first_pupils_share(MathsLevel{one}, MathsLevel{other}, percent, 1200, random) - 0.5) <=
          0.05);
  }
}

TEST_CASE("a pupil who is set far too high gets 70% right by the third lesson, without changing level" *
          doctest::test_suite("slow")) {
  RandomStream random;
  const std::vector<MathsLevel> path = level_path();
  for (const auto& [knows, set] : {std::pair{2, 19}, {2, 15}, {3, 8}, {5, 12}, {5, 18}, {9, 17}}) {
    const MathsLevel& level = path[set];
    CAPTURE(title_of(level).english());
    CHECK(share_in_third_lesson(knows, level, random) >= 0.7);
  }
}

TEST_CASE("a pupil who misses everything is not asked the same few facts, and one who recovers climbs back") {
  Workbook workbook;
  const MathsLevel level{Topic::add_20};
  CHECK(effective_level(level, sit(workbook, level, 0, always(false)).memory_of(Seat::one)) ==
        MathsLevel{Topic::bigger});
  CHECK(workbook.facts().size() >= 10);
  sit(workbook, level, 1, always(true));
  CHECK(effective_level(level, sit(workbook, level, 2, always(true)).memory_of(Seat::one)) == level);
}

TEST_CASE("a pupil who misses each new fact once, and then has it, stays on their level") {
  Workbook workbook;
  const MathsLevel level{Topic::tables};
  std::set<Fact> shown;
  const Lesson game = sit(workbook, level, 0, [&](const Fact& fact) { return !shown.insert(fact).second; });
  CHECK(effective_level(level, game.memory_of(Seat::one)) == level);
  CHECK(std::ranges::count(shown, Skill::multiplying, &Fact::skill) == std::ssize(shown));
}

TEST_CASE("a dozen questions place nine pupils in ten within one step of their level, and none is marked" *
          doctest::test_suite("slow")) {
  RandomStream random;
  const std::vector<MathsLevel> path = level_path();
  int near = 0;
  for (int deal = 0; deal < 200; ++deal) {
    const int step = deal % 20;
    const Answerer answer = knowing_up_to(step, random);
    Lesson game = new_game({{std::nullopt}}, deal);
    for (; !game.standing().plan.levels[0]; game.settle()) {
      game.deal();
      game.note(Seat::one, answer(fact_of(game, Seat::one)), {});
    }
    REQUIRE(game.standing().battles == placing_questions);
    REQUIRE(game.memory_of(Seat::one).answers() == 0);
    near +=
        std::abs(std::ranges::find(path, game.standing().plan.levels[0].value()) - path.begin() - step) <= 1
            ? 1
            : 0;
  }
  CHECK(near >= 180);
}

TEST_CASE("a pupil who is placed beside another goes on at the level that was found") {
  Lesson game = new_game({{MathsLevel{}, std::nullopt}});
  while (!is_over(game.standing())) play_battle(game, {true, true});
  CHECK(game.standing().seats[Seat::two].marks == Marks{8, 8});
  CHECK(game.standing().plan.levels[1] == level_path().back());
  CHECK(opening_for({{MathsLevel{}, std::nullopt}, {}, 5}).plan.questions == 20);
}

TEST_CASE("pupils who are together win or lose as one, and the computer needs a seat") {
  Lesson game =
      new_game({{MathsLevel{}, MathsLevel{Topic::bonds}, MathsLevel{Topic::divide}}, Sides::together});
  while (!is_over(game.standing())) play_battle(game, {true, true, false});
  CHECK(winners_of(game.standing()) == all_seats(3));
  CHECK_THROWS_AS((void)new_game({{4, MathsLevel{}}, Sides::together}), Error);
  CHECK_THROWS_AS((void)new_game({}), Error);
}

}  // namespace war::test

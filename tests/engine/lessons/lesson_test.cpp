// Levels, what counts as known, and the cards that a lesson picks.
#include "war/lessons/lesson.hpp"

#include <doctest/doctest.h>

#include <set>

#include "support/helpers.hpp"

namespace war::test {
namespace {

using namespace std::chrono_literals;

const Knowledge& beginner() {
  static const Knowledge nothing{{}, usual_answer_time};
  return nothing;
}

Knowledge master_of(const MathsLevel& level) {
  Knowledge knowledge = beginner();
  for (int time = 0; time < 2; ++time) {
    for (const Fact& fact : level.facts()) knowledge.note(fact, true, 1s);
  }
  return knowledge;
}

/// Plays it out, and returns the facts that seat 1 was asked.
std::vector<Fact> sit(Lesson& lesson, const std::function<bool(Seat, const Fact&)>& is_right) {
  std::vector<Fact> asked;
  while (!lesson.is_over()) {
    lesson.deal();
    const LessonBattle& battle = lesson.battle();
    const SeatSet best = leaders(lesson.table(), [&](Seat seat) {
      return worth_of({battle.skill, battle.terms[seat]}) * (battle.wins == Wins::high ? 1 : -1);
    });
    REQUIRE(best.size() == (battle.taker ? 1 : lesson.table().size()));
    REQUIRE(best.contains(battle.taker.value_or(Seat::one)));
    asked.emplace_back(battle.skill, battle.terms[Seat::one]);
    for (const Seat seat : lesson.pupils())
      lesson.note(seat, is_right(seat, {battle.skill, battle.terms[seat]}), 2s);
    lesson.settle();
  }
  return asked;
}

bool always(Seat /*seat*/, const Fact& /*fact*/) { return true; }

}  // namespace

TEST_CASE("each level has its own facts, once each and the easiest first") {
  CHECK(MathsLevel{Topic::add_5}.facts().front().text() == "1 + 1");
  for (const auto& [topic, most] : {std::pair{Topic::add_5, 5}, {Topic::add_10, 10}, {Topic::add_20, 20}}) {
    const auto answer = [](const Fact& fact) { return answer_to(fact.skill(), fact.terms()); };
    CHECK(answer(std::ranges::max(MathsLevel{topic}.facts(), {}, answer)) == most);
  }
  CHECK(std::ranges::count(MathsLevel{Topic::take_20}.facts(), Fact{Skill::subtracting, {17, 9}}) == 1);
  CHECK(MathsLevel{Topic::tables, tables_of({2, 5, 10})}.facts().size() == 33);
  CHECK(MathsLevel{Topic::tables, tables_of({7})}.title() == "Times 7");
  CHECK(answer_to(Skill::fractions, std::array{2, 4, 1, 2}) == 0);
  CHECK(answer_to(Skill::fractions, std::array{1, 3, 1, 2}) == 2);
  CHECK(answer_to(Skill::place_value, std::array{3, 7}) == 73);
  CHECK(Fact{Skill::adding, {-5, -3}}.text() == "−3 + (−5)");
  CHECK_THROWS_AS(Fact(Skill::fractions, {1, 2, 1, 0}), Error);
}

TEST_CASE("a fact is known when two of its last three answers were right in time") {
  const Fact fact{Skill::adding, {2, 2}};
  Workbook workbook;
  const auto grasp_after = [&](bool right, std::chrono::milliseconds time,
                               AnswerTime limit = usual_answer_time) {
    workbook.add({{}, fact, 4, right, time});
    return grasp_of(Knowledge{workbook, limit}.history_of(fact));
  };
  CHECK(grasp_after(true, 6s) == Grasp::learning);
  CHECK(grasp_after(false, 1s) == Grasp::learning);
  CHECK(grasp_after(true, 1s) == Grasp::known);
  CHECK(grasp_after(true, 7s) == Grasp::learning);
  CHECK(grasp_after(true, 50s, {}) == Grasp::known);
}

TEST_CASE("a missed fact comes back soon, new ones a few at a time, and known ones seldom") {
  const MathsLevel level{Topic::add_20};
  for (std::uint64_t deal = 0; deal < 10; ++deal) {
    Lesson struggling{{level}, {beginner()}, DealNumber{deal}};
    const std::vector<Fact> met = sit(struggling, [](Seat, const Fact&) { return false; });
    CHECK(std::set(met.begin(), met.end()).size() <= 4);
    CHECK(struggling.to_work_on(Seat::one).size() == std::set(met.begin(), met.end()).size());
    CHECK(met.front().terms().front() <= 3);

    const Fact weak{Skill::adding, {8, 7}};
    Knowledge knowledge = master_of(level);
    knowledge.note(weak, false, 1s);
    Lesson lesson{{level}, {knowledge}, DealNumber{deal}};
    const std::vector<Fact> asked = sit(lesson, [&](Seat, const Fact& fact) { return fact != weak; });
    CHECK(std::ranges::count(asked, weak) >= 5);
    CHECK(std::ranges::adjacent_find(asked) == asked.end());
    CHECK(std::set(asked.begin(), asked.end()).size() >= 13);
    CHECK(lesson.seat(Seat::one).marks == Marks{20, 20 - static_cast<int>(std::ranges::count(asked, weak))});
  }
}

TEST_CASE("every level can be learned, with a reward once, and leads on to the next") {
  for (int topic = 0; topic <= static_cast<int>(last_topic); ++topic) {
    const MathsLevel level{static_cast<Topic>(topic)};
    CAPTURE(topic);
    Lesson lesson{{level, 3 * static_cast<int>(level.facts().size())}, {beginner()}, DealNumber{1}};
    sit(lesson, always);
    CHECK(lesson.has_learned(Seat::one));
    CHECK_FALSE(Lesson({level}, {lesson.knowledge_of(Seat::one)}, {}).has_learned(Seat::one));
  }
  CHECK(beginner().level_after(MathsLevel{Topic::add_5}) == MathsLevel{Topic::take_5});
  CHECK(master_of(MathsLevel{Topic::take_10}).level_after(MathsLevel{Topic::add_10}) ==
        MathsLevel{Topic::place_value});
  CHECK(beginner().level_after(MathsLevel{Topic::tables}) == MathsLevel{Topic::tables, tables_of({3, 4, 8})});
  CHECK_FALSE(beginner().level_after(MathsLevel{last_topic}));
}

TEST_CASE("pupils of any strength get the same share of pots, and the weakest keeps to small numbers") {
  const MathsLevel level{Topic::add_20};
  for (int pupils = 2; pupils <= most_seats; ++pupils) {
    std::vector<Knowledge> table(pupils, master_of(level));
    table[0] = beginner();
    Lesson lesson{{level, 24}, table, DealNumber{} + pupils};
    const std::vector<Fact> weakest = sit(lesson, [](Seat seat, const Fact&) { return seat != Seat::one; });
    for (const Seat seat : lesson.table())
      CHECK(std::abs(lesson.seat(seat).pots - lesson.seat(Seat::one).pots) <= 1);
    CHECK(lesson.pot() == 0);
    for (const Fact& fact : weakest) CHECK(answer_to(fact.skill(), fact.terms()) <= 7);
  }
}

TEST_CASE("a timed lesson goes by its minutes, not its questions") {
  Lesson lesson{{MathsLevel{}, 1, 3min}, {beginner()}, {}};
  lesson.deal();
  lesson.settle();
  CHECK_FALSE(lesson.is_over(179s));
  CHECK(lesson.is_over(180s));
}

}  // namespace war::test

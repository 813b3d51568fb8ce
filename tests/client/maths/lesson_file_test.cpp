// Lessons that are put away and carried on.
#include "maths/lesson_file.hpp"

#include <doctest/doctest.h>

#include "fuzz/checks.hpp"
#include "support/helpers.hpp"

namespace war::test {
namespace {

KeptLesson sample_lesson() { return decode_kept_lesson(read_bytes(fixture("samples/lesson-1.bin"))); }

/// Plays it out, and puts it away and takes it up again before each battle and in the middle of each.
void sit_with_breaks(Topic topic, const std::vector<PlayerId>& pupils) {
  LessonPlan plan{
      {pupils.size(), MathsLevel{topic}}, pupils.size() == 3 ? Sides::together : Sides::each_other, 21};
  if (pupils.size() > 1) plan.levels.back().reset();
  Lesson lesson{opening_for(plan), std::vector(pupils.size(), Memory{{}, usual_answer_time, {}}), {}};
  const auto take_a_break = [&](std::optional<OpenBattle> open) {
    const KeptLesson kept{pupils, lesson.standing(), AnswerId{7}, std::chrono::seconds{5}, open};
    const KeptLesson back = decode_kept_lesson(encode(kept));
    REQUIRE(back == kept);
    std::vector<Memory> memories;
    memories.reserve(pupils.size());
    for (const Seat seat : pupils_in(plan)) memories.push_back(lesson.memory_of(seat));
    lesson = Lesson{back.standing, memories, DealNumber{} + kept.standing.battles};
  };
  while (!is_over(lesson.standing())) {
    take_a_break({});
    lesson.deal();
    take_a_break(OpenBattle{});
    for (const Seat seat : pupils_in(plan))
      lesson.note(seat, lesson.standing().battles % 3 > 0, std::chrono::seconds{1});
    lesson.settle();
  }
  CHECK(lesson.standing().seats[Seat::one].marks == Marks{21, 14});
}

}  // namespace

TEST_CASE("the sample of a kept lesson opens, whole") {
  const KeptLesson kept = sample_lesson();
  CHECK(kept.pupils == std::vector{PlayerId{10}, PlayerId{11}});
  CHECK(kept.standing.plan == LessonPlan{{MathsLevel{Topic::divide, tables_of({3, 12})}, std::nullopt},
                                         Sides::together,
                                         12,
                                         std::chrono::minutes{5},
                                         AnswerTime{8}});
  CHECK(kept.standing.battles == 4);
  CHECK(kept.standing.seats[Seat::one].marks == Marks{5, 3});
  CHECK_FALSE(kept.standing.seats[Seat::one].losses.empty());
  CHECK(kept.standing.seats[Seat::two].placement == Placement{{true, false, true, false}});
  CHECK(kept.first_answer == AnswerId{900});
  CHECK(kept.played == std::chrono::milliseconds{61'500});
  CHECK(kept.open == OpenBattle{{}, 1, 1});
  CHECK(kept.was_stopped);
  CHECK(time_phrase(kept.when).english() == "27 Dec 2026, 09:00");
}

TEST_CASE("a lesson of any level and size can be put away at any point and carried on") {
  for (int topic = 0; topic <= static_cast<int>(last_topic); ++topic) {
    std::vector<PlayerId> pupils;
    while (pupils.size() < most_seats) {
      pupils.push_back(PlayerId{pupils.size() + 10});
      sit_with_breaks(static_cast<Topic>(topic), pupils);
    }
  }
  const std::vector three(3, Memory{{}, usual_answer_time, {}});
  CHECK_THROWS_AS(Lesson(sample_lesson().standing, three, {}), Error);
}

TEST_CASE("a kept lesson that could not be carried on is refused") {
  KeptLesson kept = sample_lesson();
  LessonState& standing = kept.standing;
  SUBCASE("no pupils") { kept.pupils.clear(); }
  SUBCASE("five pupils") { kept.pupils.resize(5); }
  SUBCASE("a pupil twice") { kept.pupils[1] = kept.pupils[0]; }
  SUBCASE("no questions") { standing.plan.questions = 0; }
  SUBCASE("too many questions") { standing.plan.questions = most_lesson_questions + 1; }
  SUBCASE("too many minutes") { standing.plan.minutes = 2 * longest_lesson; }
  SUBCASE("too long to answer") { standing.plan.answer_time = 2 * longest_answer_time; }
  SUBCASE("more right than asked") { standing.seats[Seat::one].marks = {1, 2}; }
  SUBCASE("cards that make no fact") { standing.seats[Seat::one].terms = {7, 2}; }
  SUBCASE("a seat with no cards") { standing.seats[Seat::two].terms.clear(); }
  SUBCASE("a seat with three cards") { standing.seats[Seat::three].terms = {3, 3, 3}; }
  SUBCASE("a card of nothing") { standing.seats[Seat::two].terms = {3, 0}; }
  SUBCASE("open before any deal") { standing = {standing.plan}; }
  SUBCASE("placed, and with no level") {
    standing.seats[Seat::two].placement = Placement{std::vector(placing_questions, true)};
  }
  SUBCASE("every question answered") { kept.open->answered = 2; }
  const std::string bytes = encode(kept);
  CHECK(error_from([&] { (void)decode_kept_lesson(bytes); }).fault() == Fault::invalid);
}

TEST_CASE("a kept lesson with any byte changed under a good checksum is refused, or can be carried on") {
  const std::string good{unframe(lesson_format, encode(sample_lesson()))};
  for (std::size_t at = 0; at < good.size(); ++at) {
    for (const int by : {1, 127, 255}) {
      std::string changed = good;
      changed[at] = static_cast<char>(good[at] + by);
      CHECK_NOTHROW(fuzz::check_lesson(changed));
    }
  }
}

}  // namespace war::test

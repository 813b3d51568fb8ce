// Lessons that are put away and carried on.
#include "war/storage/lesson_file.hpp"

#include <doctest/doctest.h>

#include "fuzz/checks.hpp"
#include "support/helpers.hpp"

namespace war::test {
namespace {

KeptLesson sample_lesson() { return decode_kept_lesson(read_bytes(fixture("samples/lesson-1.bin"))); }

/// Plays it out, and puts it away and takes it up again before each battle and in the middle of each.
void sit_with_breaks(Topic topic, const std::vector<PlayerId>& pupils) {
  Lesson lesson{{MathsLevel{topic}, 12}, std::vector(pupils.size(), Knowledge{{}, usual_answer_time}), {}};
  const auto take_a_break = [&](std::optional<OpenBattle> open) {
    const KeptLesson kept{pupils, lesson.standing(), std::chrono::seconds{5}, open};
    const KeptLesson back = decode_kept_lesson(encode(kept));
    REQUIRE(back == kept);
    std::vector<Knowledge> knowledge;
    knowledge.reserve(pupils.size());
    for (const Seat seat : lesson.pupils()) knowledge.push_back(lesson.knowledge_of(seat));
    lesson = Lesson{back.standing, knowledge, DealNumber{} + lesson.battles()};
    REQUIRE(lesson.standing() == kept.standing);
  };
  while (!lesson.is_over()) {
    take_a_break({});
    lesson.deal();
    take_a_break(OpenBattle{});
    for (const Seat seat : lesson.pupils())
      lesson.note(seat, lesson.battles() % 3 > 0, std::chrono::seconds{1});
    lesson.settle();
  }
  CHECK(lesson.seat(Seat::one).marks == Marks{12, 8});
}

}  // namespace

TEST_CASE("the sample of a kept lesson opens, whole") {
  const KeptLesson kept = sample_lesson();
  CHECK(kept.pupils == std::vector{PlayerId{10}, PlayerId{11}});
  CHECK(kept.standing.plan ==
        LessonPlan{MathsLevel{Topic::tables, tables_of({3, 7})}, 12, std::chrono::minutes{5}, AnswerTime{8}});
  CHECK(kept.standing.knew == all_seats(1));
  CHECK(kept.standing.battles == 4);
  CHECK(kept.standing.seats[Seat::one].marks == Marks{5, 5});
  CHECK(kept.standing.seats[Seat::two].marks == Marks{5, 0});
  CHECK_FALSE(kept.standing.seats[Seat::two].stumbles.empty());
  CHECK(kept.played == std::chrono::milliseconds{61'500});
  CHECK(kept.open == OpenBattle{{}, 1, 1});
  CHECK(kept.was_stopped);
  CHECK(readable_time(kept.when) == "27 Dec 2026, 09:00");
}

TEST_CASE("a lesson of any level and size can be put away at any point and carried on") {
  for (int topic = 0; topic <= static_cast<int>(last_topic); ++topic) {
    std::vector<PlayerId> pupils;
    while (pupils.size() < most_seats) {
      pupils.push_back(PlayerId{pupils.size() + 10});
      sit_with_breaks(static_cast<Topic>(topic), pupils);
    }
  }
  const std::vector three(3, Knowledge{{}, usual_answer_time});
  CHECK_THROWS_AS(Lesson(sample_lesson().standing, three, {}), Error);
}

TEST_CASE("a kept lesson that could not be carried on is refused") {
  KeptLesson kept = sample_lesson();
  LessonStanding& standing = kept.standing;
  SUBCASE("no pupils") { kept.pupils.clear(); }
  SUBCASE("five pupils") { kept.pupils.resize(5); }
  SUBCASE("a pupil twice") { kept.pupils[1] = kept.pupils[0]; }
  SUBCASE("no questions") { standing.plan.questions = 0; }
  SUBCASE("too many questions") { standing.plan.questions = most_lesson_questions + 1; }
  SUBCASE("too many minutes") { standing.plan.minutes = 2 * longest_lesson; }
  SUBCASE("too long to answer") { standing.plan.answer_time = 2 * longest_answer_time; }
  SUBCASE("more right than asked") { standing.seats[Seat::one].marks = {1, 2}; }
  SUBCASE("a stumble of another level") { standing.seats[Seat::one].stumbles = {{Skill::adding, {1, 1}}}; }
  SUBCASE("another skill") { standing.battle.skill = Skill::adding; }
  SUBCASE("a seat with no cards") { standing.battle.terms[Seat::two].clear(); }
  SUBCASE("a seat with three cards") { standing.battle.terms[Seat::two] = {3, 3, 3}; }
  SUBCASE("a card of nothing") { standing.battle.terms[Seat::two] = {3, 0}; }
  SUBCASE("open before any deal") { standing = {}; }
  SUBCASE("a taker who is not there") { standing.battle.taker = Seat::three; }
  SUBCASE("too large a pot") { standing.pot = 5; }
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

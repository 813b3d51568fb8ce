// What is remembered over days, and what a teacher is told.
#include "maths/progress.hpp"

#include <doctest/doctest.h>

#include "simulated_pupil.hpp"
#include "support/helpers.hpp"

namespace war::test {
namespace {

Day nth_day(int number) { return first_day + std::chrono::days{number}; }

PupilProgress progress_on(const Workbook& workbook, const MathsLevel& level, int day,
                          const char* name = "Ann") {
  return progress_of({PlayerId{7}, Name{name}}, level, workbook, usual_answer_time, nth_day(day));
}

std::string reason_on(const Workbook& workbook, const MathsLevel& level, int day) {
  return reason_text(progress_on(workbook, level, day), nth_day(day)).english();
}

}  // namespace

TEST_CASE("the cup needs right answers on two different days, and is then kept") {
  Workbook workbook;
  const MathsLevel level{Topic::add_5};
  sit(workbook, level, 0, always(true));
  const Memory first = sit(workbook, level, 0, always(true)).memory_of(Seat::one);
  CHECK(first.count_in(level.facts(), Mastery::known) == 0);
  CHECK_FALSE(first.cup_for(level));
  CHECK(first.level_after(level) == MathsLevel{Topic::take_5});

  // The next level's lessons bring them back.
  for (int lesson = 0; lesson < 2; ++lesson) sit(workbook, MathsLevel{Topic::take_5}, 1, always(true));
  CHECK(Memory{workbook, usual_answer_time, nth_day(1)}.cup_for(level).value().day == nth_day(1));
  const Memory later = sit(workbook, level, 30, always(false)).memory_of(Seat::one);
  CHECK(later.cup_for(level).value().day == nth_day(1));
}

TEST_CASE("a fact that had to be shown again on the second day has not lasted") {
  const Fact fact{Skill::adding, {2, 1}};
  Workbook workbook;
  for (int minute = 0;
       const auto& [day, right] : {std::pair{0, true}, {0, true}, {1, false}, {1, true}, {1, true}})
    workbook.add({nth_day(day) + std::chrono::minutes{++minute}, fact, 3, right});
  CHECK(Memory{workbook, {}, nth_day(1)}.mastery(fact) == Mastery::nearly);
  workbook.add({nth_day(2), fact, 3, true});
  CHECK(Memory{workbook, {}, nth_day(2)}.mastery(fact) == Mastery::known);
}

TEST_CASE("a fact is nearly known when two of its last three answers were right in time") {
  using namespace std::chrono_literals;
  const Fact fact{Skill::adding, {2, 2}};
  Workbook workbook;
  const auto mastery_after = [&](bool right, std::chrono::milliseconds time,
                                 AnswerTime limit = usual_answer_time) {
    workbook.add({first_day, fact, 4, right, time});
    return Memory{workbook, limit, nth_day(0)}.mastery(fact);
  };
  CHECK(mastery_after(true, 6s) == Mastery::learning);
  CHECK(mastery_after(false, 1s) == Mastery::missed);
  CHECK(mastery_after(true, 1s) == Mastery::nearly);
  CHECK(mastery_after(true, 7s) == Mastery::learning);
  CHECK(mastery_after(true, 50s, {}) == Mastery::nearly);
}

TEST_CASE("a known fact is due again after growing gaps, and the day after a miss") {
  const Fact fact{Skill::adding, {2, 1}};
  Workbook workbook;
  for (int twice = 0; twice < 2; ++twice) workbook.add({first_day, fact, 3, true});
  std::vector<int> days;
  for (int day = 0; day <= 195; ++day) {
    if (Memory{workbook, {}, nth_day(day)}.due().empty()) continue;
    days.push_back(day);
    workbook.add({nth_day(day), fact, 3, day != 191});
  }
  CHECK(days == std::vector{1, 3, 7, 15, 31, 63, 127, 191, 192, 194});
}

TEST_CASE("one lesson shows who needs help, and why") {
  const MathsLevel level{Topic::tables};
  Workbook workbook;
  CHECK(reason_on(workbook, level, 0) == "Not started");
  SUBCASE("nothing right") {
    sit(workbook, level, 0, always(false));
    CHECK(reason_on(workbook, level, 0) == "Missed 20 of 20");
    CHECK(last_score_text(progress_on(workbook, level, 0)) == "0 of 20");
  }
  SUBCASE("set too high") {
    sit(workbook, level, 0, [](const Fact& fact) { return fact.skill() != Skill::multiplying; });
    CHECK(reason_on(workbook, level, 0) == "Level too hard");
  }
  SUBCASE("slow") {
    sit(workbook, level, 0, always(true), std::chrono::seconds{9});
    CHECK(reason_on(workbook, level, 0) == "Right but slow");
    CHECK(speed_text(progress_on(workbook, level, 0).speed) == "9.0 s");
  }
  SUBCASE("a few slips at the end of a good fortnight") {
    for (int day = 0; day < 12; ++day) sit(workbook, level, day, always(true));
    int asked = 0;
    sit(workbook, level, 12, [&](const Fact&) { return ++asked <= 13; });
    CHECK(reason_on(workbook, level, 12).empty());
  }
  SUBCASE("doing well") {
    sit(workbook, level, 0, always(true));
    CHECK(reason_on(workbook, level, 0).empty());
    CHECK(reason_on(workbook, MathsLevel{}, 0) == "Last did: Multiplying");
    CHECK(reason_on(workbook, level, 9) == "Nothing for 9 days");
  }
}

TEST_CASE("lessons that follow at once are told apart, and the last three are summed") {
  Workbook workbook;
  for (int lesson = 0; lesson < 8; ++lesson) sit(workbook, MathsLevel{}, 0, always(lesson != 6));
  const PupilProgress progress = progress_on(workbook, MathsLevel{}, 0);
  REQUIRE(progress.lessons.size() == 6);
  CHECK(progress.lessons[1].marks == Marks{20, 0});
  CHECK(share_text(progress.marks) == "66%");
}

TEST_CASE(
    "the class's map counts who misses each fact, and the report has a certificate for a level learned") {
  const MathsLevel level{Topic::add_5};
  const Fact hard{Skill::adding, {3, 2}};
  Workbook sure;
  Workbook unsure;
  for (const int day : {0, 1}) {
    sit(sure, level, day, always(true));
    sit(unsure, level, day, [&](const Fact& fact) { return fact != hard; });
  }
  ClassProgress progress{"<i>3B",
                         nth_day(1),
                         usual_answer_time,
                         {progress_on(sure, level, 1, "<b>Ann"), progress_on(unsure, level, 1, "Ben")}};
  const ClassMap map = maps_of(progress).at(0);
  CHECK(map.pupils == 2);
  CHECK(std::ranges::find(map.facts, hard, &ClassFact::fact)->missed_by == 1);
  CHECK(std::ranges::count(map.facts, Mastery::missed, &ClassFact::mastery) == 1);

  const std::string html = progress_html(progress);
  const std::string_view certificate =
      std::string_view{html}.substr(html.find("<section class=\"certificate\""));
  CHECK(contains(certificate, "&#60;b&#62;Ann"));
  CHECK_FALSE(contains(certificate, "Ben"));
  CHECK_FALSE((contains(html, "<b>Ann") || contains(html, "<i>")));
  progress.today = nth_day(40);
  CHECK_FALSE(contains(progress_html(progress), "<section class=\"certificate\""));
}

TEST_CASE("a fact that was missed last is among the most missed, and only missed facts are to be worked on") {
  const Day day{std::chrono::year{2027} / 1 / 4};
  const Fact slipped{Skill::adding, {3, 1}};
  Workbook workbook;
  for (int place = 0; const bool right : {true, true, false})
    workbook.add(
        {day + std::chrono::minutes{++place}, slipped, right ? 4 : 5, right, std::chrono::seconds{1}});
  workbook.add({day + std::chrono::hours{1}, Fact{Skill::adding, {2, 2}}, 4, true, std::chrono::seconds{1}});
  const ClassProgress progress{
      "",
      day,
      usual_answer_time,
      {progress_of({PlayerId{7}, Name{"Ann"}}, MathsLevel{Topic::add_5}, workbook, usual_answer_time, day)}};
  CHECK(common_misses(progress, 5).at(0).fact == slipped);
  const std::string html = progress_html(progress);
  const std::size_t start = html.find("To work on");
  const std::string to_work_on = html.substr(start, html.find("Levels learned", start) - start);
  CHECK(contains(to_work_on, "3 + 1"));
  CHECK_FALSE(contains(to_work_on, "2 + 2"));
}

}  // namespace war::test

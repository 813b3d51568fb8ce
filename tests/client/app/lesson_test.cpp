// What a child meets in a lesson: placing, levels of their own, help when stuck, and the end.
#include <doctest/doctest.h>

#include "maths/level_path.hpp"
#include "pupils.hpp"

namespace war::test {
namespace {

PlayerId id_of(App& app, const char* name) { return app.context().household.find_or_add(Name{name}).id(); }
MathsLevel level_set_for(App& app, const char* name) {
  return app.context().household.list().profile_of(id_of(app, name)).level;
}

template <class Shown>
int count_of(App& app) {
  return static_cast<int>(std::ranges::count_if(
      app.screen().form.value().parts, [](const Part& part) { return std::holds_alternative<Shown>(part); }));
}

}  // namespace

TEST_CASE("a new pupil is placed by a dozen questions, and is marked on the rest of the lesson") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann"});
  give(*app, {Action::lesson});
  CHECK(chosen_in(*app, "level") == "Find my level");
  CHECK(control_of(*app, "length").cells.size() == 4);
  use(*app, "start");
  Pupils{*app}.finish();
  CHECK(contains(words_of(*app), "Ann starts on Comparing fractions"));
  CHECK(level_set_for(*app, "Ann") == level_path().back());
  CHECK(answers_by(*app, "Ann") == 20 - placing_questions);
  use(*app, "again");
  CHECK(app->screen().title.english().ends_with("Comparing fractions — 0 of 20"));
}

TEST_CASE("two children play together, each on their own level") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  give(*app, {Action::lesson});
  for (const char* const name : {"Ann", "Ben"}) use(*app, tile_of(*app, name));
  choose(*app, "level", "Adding within 5");
  choose(*app, "level-of/2", "Dividing");
  for (const char* const id : {"sides/1", "start"}) use(*app, id);
  Pupils{*app}.finish();
  CHECK(contains(words_of(*app), "Ann and Ben win the game"));
  const ClassProgress report = report_of(*app);
  CHECK(report.pupils.at(0).lessons.at(0).skill == Skill::adding);
  CHECK(report.pupils.at(1).lessons.at(0).skill == Skill::dividing);
}

TEST_CASE("after a worked answer, only the right one goes on, and it wins nothing") {
  const Computer computer;
  const auto app = computer.start();
  app->school().begin(std::array{id_of(*app, "Ann")}, {.levels = {MathsLevel{Topic::bonds}}});
  press(*app, " 99\n99\n\n99\n");
  CHECK(app->screen().lesson->quiz->stage() == Quiz::Stage::explained);
  press(*app, "\n");
  CHECK(contains(spoken_by(*app), "Now type"));
  press(*app, keys_to_answer(*app));
  CHECK(spoken_by(*app).starts_with("Now you have it."));
  CHECK(contains(spoken_by(*app), "Computer takes 4 cards"));
  CHECK(answers_by(*app, "Ann") == 1);
}

TEST_CASE("a pupil who misses everything is not praised, loses, and is offered an easier level") {
  const Computer computer;
  const auto app = computer.start();
  Pupils{*app}.sit({"Ann"}, MathsLevel{Topic::tables}, usual_lesson_questions, 20);
  CHECK(words_of(*app).starts_with("That was a hard one\nComputer wins the game"));
  CHECK(count_of<Portraits>(*app) == 0);
  CHECK(control_of(*app, "next-level/1").detail == "Level: Which is bigger?");
  CHECK(control_of(*app, "next-level/1").name == "Try an easier level");
  use(*app, "next-level/1");
  CHECK(level_set_for(*app, "Ann") == MathsLevel{Topic::bigger});
}

TEST_CASE("the cup comes on the second day, and stays on the pupil's path") {
  Computer computer{Day{std::chrono::days{20'000}}};
  const auto app = computer.start();
  Pupils pupils{*app};
  pupils.sit({"Ann"}, MathsLevel{}, 40);
  CHECK(words_of(*app).starts_with("Every one right!"));
  CHECK(contains(words_of(*app), "on another day"));
  CHECK(count_of<Cup>(*app) == 0);
  computer.pass(std::chrono::hours{24});
  pupils.sit({"Ann"}, MathsLevel{}, 20);
  CHECK(count_of<Cup>(*app) == 1);
  use(*app, "my-stars/1");
  CHECK(contains(words_of(*app), "60 stars · 1 cup"));
  CHECK(count_of<LevelPath>(*app) + count_of<FactMap>(*app) == 2);
}

TEST_CASE("a link leaves the level that the teacher set") {
  const Computer computer;
  const auto app = computer.start();
  const PlayerId ann = id_of(*app, "Ann");
  const MathsLevel set{Topic::add_5};
  app->context().household.set_level({&ann, 1}, set);
  SUBCASE("at home") {}
  SUBCASE("in pupil mode") { app->school().enter_pupil_mode("1234"); }
  app->school().offer_lesson(LessonPlan{.levels = {MathsLevel{Topic::tables}}, .questions = 2});
  app->tick(morning);
  use(*app, tile_of(*app, "Ann"));
  CHECK(contains(app->screen().title, "Times"));
  Pupils{*app}.finish();
  CHECK(level_set_for(*app, "Ann") == set);
}

TEST_CASE("a link to another lesson takes the place of the marks that a restart has brought back") {
  const Computer computer;
  auto app = computer.start();
  Pupils{*app}.sit({"Ann"}, MathsLevel{}, 1);
  app.reset();
  app = computer.start();
  REQUIRE(app->dialog_id() == DialogId::lesson_over);
  app->school().offer_lesson(LessonPlan{.levels = {MathsLevel{Topic::tables}}});
  app->tick(morning);
  CHECK(app->dialog_id() == DialogId::pupil);
}

TEST_CASE("Done asks before a link's results are left unsaved, and they are reported under their own level") {
  const Computer tablet{{}, Host::browser};
  const auto app = tablet.start();
  const MathsLevel sevens{Topic::tables, tables_of({7})};
  app->school().offer_lesson(LessonPlan{.levels = {sevens}, .questions = 3});
  app->tick(morning);
  enter(*app, "name", "Ann");
  Pupils{*app}.finish();
  use(*app, "close");
  CHECK(app->dialog_id() == DialogId::unsaved_results);
  dismiss(*app);
  CHECK(app->dialog_id() == DialogId::lesson_over);
  use_file(*app, FileUse::export_results, tablet / "ann.warresults");
  use(*app, "close");
  CHECK(app->school().lesson() == nullptr);

  const Computer school;
  const auto teacher = school.start();
  teacher->context().household.add_class(std::array{Name{"Ann"}});
  open_file(*teacher, tablet / "ann.warresults");
  CHECK(report_of(*teacher).pupils.at(0).level == sevens);
}

TEST_CASE("a number that is typed for a choice means that number, and never its place") {
  const auto reply_to = [](const std::vector<int>& terms, std::string_view keys,
                           Skill skill = Skill::comparing) {
    const Quiz quiz{{question_about(skill, terms, Seat::one)}, morning};
    AnswerPad pad;
    std::optional<Move> move;
    for (const char key : keys) move = pad.type(key == '\n' ? Key::enter : key_of(key), quiz);
    return move ? std::get<Reply>(*move).number : -1;
  };
  CHECK(reply_to({2, 1}, "2") == 1);
  CHECK(reply_to({2, 1}, "1") == 2);
  CHECK(reply_to({5, 7}, "1") == -1);
  CHECK(reply_to({5, 7}, "17") == 2);
  CHECK(reply_to({1, 10}, "1") == -1);
  CHECK(reply_to({1, 10}, "10") == 2);
  CHECK(reply_to({1, 10}, "1\n") == 1);
  CHECK(reply_to({-3, 3}, "-3") == 1);
  CHECK(reply_to({9, 9}, "9") == 0);
  CHECK(reply_to({5, 7}, "B") == 2);
  CHECK(reply_to({1, 2, 2, 3}, "1", Skill::fractions) == -1);
  CHECK(reply_to({1, 2, 2, 4}, "0", Skill::fractions) == 0);
}

TEST_CASE("a pupil who did well and then misses everything is eased down, and the teacher's level stays") {
  const Computer computer;
  const auto app = computer.start();
  Household& household = app->context().household;
  const PlayerId ann = household.add(Name{"Ann"}).id();
  const MathsLevel level{Topic::add_10};
  household.set_level({&ann, 1}, level);
  for (int time = 0; time < 3; ++time) {
    for (const Fact& fact : level.facts()) household.note(ann, {Seat::one, fact, 0, true, Seconds{1}});
  }
  app->school().enter_pupil_mode("1234");
  Pupils{*app}.sit({"Ann"}, level, 10, 10);
  REQUIRE(control_of(*app, "next-level/1").name == "Try an easier level");
  use(*app, "next-level/1");
  CHECK(household.list().profile_of(ann).level == level);
  CHECK(report_of(*app).pupils.at(0).concern >= Concern::too_hard);
  use(*app, "again");
  CHECK(app->screen().lesson.value().standing.plan.levels.front() != level);
}

TEST_CASE("a lesson that is stopped while it finds the level says so") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann"});
  give(*app, {Action::lesson});
  use(*app, "start");
  press(*app, " ");
  miss(*app);
  dismiss(*app);
  use(*app, "stop");
  const Form form = app->screen().form.value();
  const auto line = std::ranges::find_if(
      form.parts, [](const Part& part) { return std::holds_alternative<SeatLine>(part); });
  REQUIRE(line != form.parts.end());
  CHECK(std::get<SeatLine>(*line).standing == "Still finding your level");
}

TEST_CASE("a maths badge that is earned in Practice is announced") {
  const Computer computer;
  const auto app = computer.start(game_of("5 6 2 2 3 3\n2 3 2 3 3 2", "", "addition"), {"Ann"});
  for (int answer = 0; answer < 18; ++answer) answer_for(*app, match_of(*app).player(Seat::one).id());
  give(*app, {Action::practice});
  press(*app, " 11\n");
  CHECK_FALSE(has_notice(*app, "badge"));
  app->tick(morning + Seconds{10});
  press(*app, " 4\n");
  CHECK(has_notice(*app, "Ann earns a badge: Good start."));
}

}  // namespace war::test

// What a teacher sees and does: who needs help, classes, turns and pictures.
#include <doctest/doctest.h>

#include "pupils.hpp"

namespace war::test {
namespace {

void open_class(App& app) {
  give(app, {Action::classroom});
  REQUIRE(in_time(app, morning, [&] { return !app.screen().form->working; }));
}

/// Each row's cell of that column, from the top.
std::string column_of(App& app, std::size_t column) {
  REQUIRE(in_time(app, morning, [&] { return !app.screen().form->working; }));
  std::string cells;
  for (const Control& control : controls_of(app)) {
    if (control.id.text().starts_with("open/")) cells += control.cells.at(column).english() + "|";
  }
  return cells;
}

}  // namespace

TEST_CASE("an empty class invites the teacher to bring one in") {
  const Computer computer;
  const auto app = computer.start();
  open_class(*app);
  CHECK(contains(words_of(*app), "There are no pupils here yet."));
  CHECK(column_of(*app, 0).empty());
  CHECK(app->screen().form->footer.at(0).id == ControlId{"bring-in"});
}

TEST_CASE("after one lesson the class screen says who needs help, sorts, and opens a pupil") {
  const Computer computer;
  const auto app = computer.start();
  app->context().household.add_class(std::array{Name{"Ann"}, Name{"Ben"}, Name{"Cy"}});
  Pupils pupils{*app};
  pupils.sit({"Ann"}, MathsLevel{Topic::add_10}, usual_lesson_questions);
  pupils.sit({"Cy"}, MathsLevel{Topic::add_10}, usual_lesson_questions, 20);
  dismiss(*app);
  open_class(*app);
  CHECK(column_of(*app, 0) == "Cy|Ann|Ben|");
  CHECK(column_of(*app, 3) == "0 of 20|20 of 20|–|");
  CHECK(column_of(*app, 6) == "Missed 20 of 20||Not started|");
  use(*app, "sort/5");
  CHECK(column_of(*app, 0) == "Ann|Ben|Cy|");
  use(*app, "sort/0");
  CHECK(column_of(*app, 0) == "Ann|Ben|Cy|");
  use(*app, "sort/0");
  CHECK(column_of(*app, 0) == "Cy|Ben|Ann|");

  use(*app,
      ControlId{"open"} / static_cast<std::uint64_t>(app->context().household.find_or_add(Name{"Cy"}).id()));
  use(*app, "page/1");
  CHECK(words_of(*app).starts_with("Cy\n"));
  CHECK(contains(words_of(*app), "Missed 20 of 20"));
}

TEST_CASE(
    "pupils are put in classes, and the one that is chosen goes for the report, a link and pupil mode") {
  const Computer computer;
  auto app = computer.start();
  app->context().household.add_class(std::array{Name{"Ann"}, Name{"Ben"}, Name{"Cy"}});
  open_class(*app);
  for (const auto& [name, group] : {std::pair{"Ann", "Oak"}, {"Ben", " oak"}, {"Cy", "Elm"}}) {
    use(*app, tile_of(*app, name));
    enter(*app, "group", group);
  }
  CHECK(control_of(*app, "class").cells == Phrases{"Every class", "Elm", "Oak"});
  choose(*app, "class", "Oak");
  CHECK(column_of(*app, 0) == "Ann|Ben|");
  use(*app, "tick-all");
  choose(*app, "level", "Missing numbers");
  use(*app, "set");

  app.reset();
  app = computer.start();
  CHECK(report_of(*app).name == "Oak");
  CHECK(report_of(*app).pupils.size() == 2);
  open_class(*app);
  for (const char* const id : {"page/1", "link"}) use(*app, id);
  CHECK(chosen_in(*app, "level") == "Missing numbers");
  CHECK_FALSE(control_of(*app, "copy").enabled);
  use(*app, "address", "https://school.example/war/");
  CHECK(control_of(*app, "copy").enabled);
  CHECK(contains(words_of(*app), "/war/?lesson=missing"));
  dismiss(*app);
  use(*app, "pupil-mode");
  enter(*app, "pin", "1234");
  CHECK(control_of(*app, tile_of(*app, "Ben")).enabled);
  CHECK_THROWS((void)control_of(*app, tile_of(*app, "Cy")));
}

TEST_CASE("a new pupil who misses everything on their first turn is flagged") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Kit"});
  app->school().enter_pupil_mode("1234");
  app->tick(morning);
  use(*app, tile_of(*app, "Kit"));
  Pupils{*app}.finish(20);
  dismiss(*app);
  CHECK(control_of(*app, tile_of(*app, "Kit")).aside == "✓");
  CHECK(report_of(*app).pupils.at(0).concern == Concern::many_misses);
}

TEST_CASE("pupil mode marks who has had a turn, until tomorrow") {
  Computer computer{Day{std::chrono::days{20'000}}};
  auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  app->school().enter_pupil_mode("1234");
  Pupils{*app}.sit({"Ann"}, MathsLevel{}, 2);
  dismiss(*app);
  CHECK(control_of(*app, tile_of(*app, "Ann")).aside == "✓");
  CHECK(control_of(*app, tile_of(*app, "Ben")).aside.empty());
  app.reset();
  computer.pass(std::chrono::hours{24});
  app = computer.start();
  CHECK(control_of(*app, tile_of(*app, "Ann")).aside.empty());
}

TEST_CASE("35 pupils have a picture each, and those who share one can be given their own") {
  const Computer computer;
  const auto app = computer.start();
  Household& household = app->context().household;
  std::vector<Name> names;
  while (names.size() < 35) names.emplace_back("Pupil " + std::to_string(names.size()));
  household.add_class(names);
  const auto pictures = [&] {
    std::set<Mascot> mascots;
    for (const Player& pupil : chosen_pupils(app->context()))
      mascots.insert(household.list().profile_of(pupil.id()).emblem.mascot);
    return mascots.size();
  };
  CHECK(pictures() == 35);
  for (const Name& name : std::span{names}.last(20))
    household.set_emblem(household.find_or_add(name).id(), {Mascot::cat, Hue::red});
  give(*app, {Action::pupil_mode});
  use(*app, "own-pictures");
  CHECK(pictures() == 35);
}

}  // namespace war::test

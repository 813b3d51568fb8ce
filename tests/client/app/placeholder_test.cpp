// "You" becomes whoever is named or restored.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {
namespace {

constexpr Emblem owl{Mascot::owl, Hue::yellow};

std::string names_at(App& app) {
  std::string names;
  for (const Player& player : app.context().household.list().players()) names += player.name().text() + "|";
  return names;
}

void choose_owl_and_type(App& app, const char* name) {
  give(app, {Action::new_game});
  for (const ControlId& id : {ControlId{"player-at/1"}, ControlId{"picture"},
                              ControlId{"picture"} / static_cast<int>(Mascot::owl), ControlId{"done"}})
    use(app, id);
  use(app, "name", name);
  use(app, "deal");
}

}  // namespace

TEST_CASE("the picture of You comes back with its save") {
  const Computer old;
  const auto first = old.start(deal_of(1));
  first->context().household.set_emblem(first->context().household.first_or_add().id(), owl);
  give(*first, {Action::round});
  use_file(*first, FileUse::save, old / "game.war");

  const Computer fresh;
  const auto app = fresh.start();
  open_file(*app, old / "game.war");
  CHECK(emblem_at(*app, Seat::one) == owl);
  CHECK(names_at(*app) == "You|");
  CHECK_FALSE(has_notice(*app, "Added as new"));
}

TEST_CASE("a name that is typed in New game takes the picture, and the place of a You who has not played") {
  const Computer computer;
  const auto app = computer.start();
  const char* names = "Ann|";
  SUBCASE("unused") {}
  SUBCASE("after a round") {
    give(*app, {Action::round});
    names = "You|Ann|";
  }
  choose_owl_and_type(*app, "Ann");
  CHECK(names_at(*app) == names);
  CHECK(match_of(*app).player(Seat::one).name() == Name{"Ann"});
  CHECK(emblem_at(*app, Seat::one) == owl);
}

TEST_CASE("a restore into an empty profile leaves no extra You, and Undo brings back all that was there") {
  const Computer old;
  const auto first = old.start();
  first->context().household.rename(first->context().household.first_or_add().id(), Name{"Ann"});
  first->context().preferences.felt = Felt::red;
  use_file(*first, FileUse::export_everything, old / "all.warbackup");

  const Computer fresh;
  auto app = fresh.start();
  app->context().preferences.felt = Felt::blue;
  for (int time = 0; time < 2; ++time) open_file(*app, old / "all.warbackup");
  CHECK(names_at(*app) == "Ann|");
  SUBCASE("a link seats her") {
    app.reset();
    CHECK(match_of(*fresh.start(deal_of(5))).player(Seat::one).name() == Name{"Ann"});
  }
  SUBCASE("undone") {
    app->importer().undo_merge();
    CHECK(names_at(*app) == "You|");
    CHECK(app->context().preferences.felt == Felt::blue);
  }
}

TEST_CASE("the placeholders of devices that were set up from one backup stay different people") {
  const Computer teachers;
  use_file(*teachers.start(), FileUse::export_everything, teachers / "all.warbackup");
  std::set<PlayerId> ids;
  for (const char* const name : {"Ann", "Ben"}) {
    const Computer tablet;
    const auto app = tablet.start();
    open_file(*app, teachers / "all.warbackup");
    const Player child = app->context().household.find_or_add_oneself(Name{name});
    app->tick(morning);
    CHECK(match_of(*app).player(Seat::one).id() == child.id());
    ids.insert(child.id());
  }
  CHECK(ids.size() == 2);
}

TEST_CASE("an unfinished challenge of You is offered after a restore, even beside a You who has played") {
  const Computer old;
  const auto first = old.start();
  give(*first, {Action::daily_deal});
  REQUIRE(eventually([&] {
    first->tick(first->context().now + Seconds{100});
    return can(*first, Action::lay);
  }));
  press(*first, "1");
  give(*first, {Action::calendar});
  use(*first, "home");
  use_file(*first, FileUse::export_everything, old / "all.warbackup");

  const Computer other;
  const auto app = other.start();
  give(*app, {Action::round});
  open_file(*app, old / "all.warbackup");
  give(*app, {Action::calendar});
  CHECK(contains(control_of(*app, "play").name, "Carry on"));
  CHECK_FALSE(contains(words_of(*app), "You have tried"));
}

}  // namespace war::test

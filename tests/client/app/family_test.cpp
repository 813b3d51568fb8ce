// Several people at one table: their time, their places, and the slips of small hands.
#include <doctest/doctest.h>

#include <set>

#include "app/menus.hpp"
#include "app/narration.hpp"
#include "app/seating_plan.hpp"
#include "computer.hpp"
#include "war/odds/simulation.hpp"

namespace war::test {
namespace {

using namespace std::chrono_literals;

Announcement said_by(const App& app) { return announce(app.match().shown(), app.match()); }

}  // namespace

TEST_CASE("a timed game ends with the round in which its time runs out, and its clock outlives a restart") {
  const Computer computer;
  auto app = computer.start(deal_of(2), {"Ann"});
  app->start(rules_of("classic"), Start{DealNumber{2}}, app->match().players(), Occasion{3min});
  Time now = morning;
  const auto play = [&](int rounds, Seconds each) {
    for (int round = 0; round < rounds; ++round) {
      app->tick(now += each);
      give(*app, {Action::round});
    }
  };
  play(10, 10s);
  play(1, 1h);  // supper counts for half a minute
  CHECK(time_left(app->match()) == "1 min left");
  app.reset();
  app = computer.start();
  play(6, 10s);
  CHECK_FALSE(app->match().over());
  play(1, 10s);
  CHECK(rounds_of(*app) == 18);
  CHECK(said_by(*app).detail.starts_with("Time is up."));
  CHECK(record_of(*app, "Ann").played == 1);
}

TEST_CASE("Finish now counts, and Play again keeps the running score") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Ann"});
  CHECK_FALSE(app->can(Action::finish_now));
  give(*app, {Action::round});
  app->keep_everything();
  give(*app, {Action::finish_now});
  app.reset();
  app = computer.start();
  CHECK(said_by(*app).headline == "Ann wins!");
  CHECK(said_by(*app).detail == "Finished early. The most cards wins: 27.");
  CHECK(record_of(*app, "Ann").won == 1);

  give(*app, {Action::play_again, Action::round, Action::restart});
  app->change_rules(rules_of("trunks"));
  app.reset();
  CHECK(computer.start()->match().occasion().games_won[Seat::one] == 1);
}

TEST_CASE("with several people or with questions, no key or button skips play") {
  const Computer computer;
  auto app = computer.start(deal_of(42), {"Ann", "Ben"});
  SUBCASE("several people") {}
  SUBCASE("questions") {
    app = computer.start(deal_of(42));
    give(*app, {Action::practice});
  }
  for (const Key key : {key_of('W'), key_of('A'), Key::end}) app->execute(app->command_for({key}).value());
  app->tick(morning + 1min);
  CHECK(app->match().furthest() == Moment{});
  CHECK_FALSE(app->command_for({Key::space}, true));
  CHECK(app->command_for({Key::right}).value().action == Action::battle);
  CHECK(has_notice(*app, "Play menu"));

  give(*app, {Action::to_war, Action::to_deal});
  app->execute(app->as_pressed(Action::to_end));
  CHECK(app->match().moment() == Moment{13, 1});
}

TEST_CASE("a double tap leaves the result on the table, and another child's early press is kept for later") {
  const Computer computer;
  const auto app = computer.start(deal_of(42), {"Ann", "Ben"});
  press(*app, "QPP");
  app->tick(morning + 5s);
  CHECK(said_by(*app).headline == "Ann takes 2 cards");

  press(*app, "QPQ");
  CHECK(app->match().shown().phase() == Phase::won);
  CHECK(app->next_tick() < morning + 7s);
  app->tick(morning + 7s);
  CHECK(said_by(*app).headline == "Waiting for Ben");

  // Children who always press together lose no round.
  press(*app, "P");
  for (const Seconds later : {10s, 13s}) {
    press(*app, "QP");
    app->tick(morning + later);
  }
  CHECK(rounds_of(*app) == 5);
}

TEST_CASE("a second Enter on the last answer does not deal again") {
  const Computer computer;
  const auto app = computer.start(game_of("2 3\n4 5", "", "addition"));
  give(*app, {Action::practice});
  press(*app, " 5\n\n");
  CHECK(app->match().over());
  app->tick(morning + 2s);
  press(*app, "\n");
  CHECK_FALSE(app->match().over());
}

TEST_CASE("the end says who ran out and why, and among several people nobody is You") {
  const Computer computer;
  auto app = computer.start(deal_of(42));
  give(*app, {Action::to_end});
  CHECK(said_by(*app).detail ==
        "You ran out of cards: this war needs 3, and you had only 1. A face-down card cannot win.");

  app = computer.start(game_of("9\n2"), {"You", "Ben"});
  press(*app, " ");
  CHECK(said_by(*app).headline == "Cat wins!");
  CHECK(said_by(*app).detail == "Ben ran out of cards.");
}

TEST_CASE("questions follow to the next game of sums, and not to Classic") {
  const Computer computer;
  auto app = computer.start(deal_of(1, "addition"));
  give(*app, {Action::practice, Action::to_war});
  app->change_rules(rules_of("multiplication"));
  CHECK(app->is_on(Action::practice));
  app->change_rules(rules_of("classic"));
  CHECK_FALSE(app->is_on(Action::practice));
  app->carry_on(left_games(*app).at(0).path);
  CHECK(app->is_on(Action::practice));
  app.reset();
  CHECK_FALSE(computer.start(deal_of(1))->is_on(Action::practice));
}

TEST_CASE("the estimate is for those who play, their questions and their time") {
  const Rules rules = rules_of("addition");
  const Tally tally = simulate({rules, Start{DealNumber{1}}, 2000});
  const auto length = [&](const Pace& pace) { return usual_length(tally, rules.settings(), pace); };
  CHECK(length({}).starts_with("Usually about 2 minutes"));
  CHECK(length({.people = 2}).starts_with("Usually about 4 minutes"));
  CHECK(length({.people = 2, .questions = true}).starts_with("Usually about 19 minutes"));
  CHECK(length({.people = 2, .questions = true, .time_limit = 5min}) ==
        "5 minutes (about 19 rounds, 40 answers)");
}

TEST_CASE("everyone has a picture of their own, which they can change, and names sort as they are read") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Émile"});
  for (const char* const name : {"Zoë", "ann 10", "Ann 9", "Øystein"}) app->household().add(Name{name});
  std::string order;
  std::set<Mascot> mascots;
  for (const Player& player : app->household().list().in_order()) {
    order += player.name().text() + ",";
    mascots.insert(app->household().list().profile_of(player.id()).emblem.mascot);
  }
  CHECK(order == "Ann 9,ann 10,Émile,Øystein,Zoë,");
  CHECK(mascots.size() == 5);

  app->household().set_emblem(app->match().player(Seat::one).id(), {Mascot::boat, Hue::blue});
  app.reset();
  app = computer.start();
  CHECK(app->match().emblem_of(Seat::one) == Emblem{Mascot::boat, Hue::blue});
  CHECK(app->match().emblem_of(Seat::two) == Emblem{Mascot::robot, Hue::pink});
}

TEST_CASE("names that are typed one after another all get seats") {
  const Computer computer;
  const auto app = computer.start();
  SeatingPlan plan{app->usual_seats()};
  std::vector<PlayerId> ids;
  for (const char* const name : {"Ann", "Ben", "Ann", "Cy", "Di", "Ed"}) {
    ids.push_back(app->household().find_or_add(Name{name}).id());
    CHECK(plan.welcome(ids.back(), app->household().list()) == (ids.size() < 6));
  }
  CHECK(plan.seats() == std::vector{ids[0], ids[1], ids[3], ids[4]});
}

TEST_CASE("the Variant menu leads with four, groups the rest, and sorts house rules by name") {
  const Computer computer;
  write_bytes(computer / "config/rules/a.toml", "name = 'Zebra'");
  write_bytes(computer / "config/rules/z.toml", "name = 'ant'");
  const auto app = computer.start(deal_of(1, "fraction"));
  const std::vector<MenuGroup> groups = contents_of(Menu::variant, *app);
  CHECK(groups.at(0).items.size() == 4);
  CHECK(groups.at(0).items.back().label == "Addition War");
  CHECK(groups.at(2).holds_tick);
  CHECK(groups.at(3).items.front().label == "ant");
}

}  // namespace war::test

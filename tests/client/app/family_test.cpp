// Several people at one table: their time, their places, and the slips of small hands.
#include <doctest/doctest.h>

#include <set>

#include "app/game/seating_plan.hpp"
#include "computer.hpp"
#include "view/narration.hpp"
#include "war/odds/simulation.hpp"

namespace war::test {
namespace {

using namespace std::chrono_literals;

Announcement said_by(App& app) { return announce(app.local_game().scene()); }

}  // namespace

TEST_CASE("a timed game ends with the round in which its time runs out, and its clock outlives a restart") {
  const Computer computer;
  auto app = computer.start(deal_of(2), {"Ann"});
  start_game(*app, rules_of("classic"), Start{DealNumber{2}}, match_of(*app).players(), MatchInfo{3min});
  Time now = morning;
  const auto play = [&](int rounds, Seconds each) {
    for (int round = 0; round < rounds; ++round) {
      app->tick(now += each);
      give(*app, {Action::round});
    }
  };
  play(10, 10s);
  play(1, 1h);  // supper counts for half a minute
  CHECK(time_left(app->local_game().scene().state) == "1 min left");
  app.reset();
  app = computer.start();
  play(6, 10s);
  CHECK_FALSE(match_of(*app).over());
  play(1, 10s);
  CHECK(rounds_of(*app) == 18);
  CHECK(said_by(*app).detail.english().starts_with("Time is up."));
  CHECK(record_of(*app, "Ann").played == 1);
}

TEST_CASE("Finish now counts, and Play again keeps the running score") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Ann"});
  CHECK_FALSE(can(*app, Action::finish_now));
  give(*app, {Action::round});
  app->saved_games().keep_everything();
  give(*app, {Action::finish_now});
  app.reset();
  app = computer.start();
  CHECK(said_by(*app).headline == "Ann wins!");
  CHECK(said_by(*app).detail == "Finished early. The most cards wins: 27.");
  CHECK(record_of(*app, "Ann").won == 1);

  give(*app, {Action::play_again, Action::round, Action::restart});
  change_rules(*app, rules_of("trunks"));
  app.reset();
  CHECK(match_of(*computer.start()).match_info().games_won[Seat::one] == 1);
}

TEST_CASE("with several people or with questions, no key or button skips play") {
  const Computer computer;
  auto app = computer.start(deal_of(42), {"Ann", "Ben"});
  SUBCASE("several people") {}
  SUBCASE("questions") {
    app = computer.start(deal_of(42));
    give(*app, {Action::practice});
  }
  for (const Key key : {key_of('W'), key_of('A'), Key::end})
    app->execute(app->command_for({key}, false).value());
  app->tick(morning + 1min);
  CHECK(match_of(*app).furthest() == Moment{});
  CHECK_FALSE(app->command_for({Key::space}, true));
  CHECK(app->command_for({Key::right}, false).value().action == Action::battle);
  CHECK(has_notice(*app, "Play menu"));

  give(*app, {Action::to_war, Action::to_deal});
  app->execute(app->local_game().scene().steps.at(4).command.value());
  CHECK(match_of(*app).moment() == Moment{13, 1});
}

TEST_CASE("a result stays on the table for a moment, and an early press is kept for later") {
  const Computer computer;
  const auto app = computer.start(deal_of(42), {"Ann", "Ben"});
  press(*app, "QP");
  app->tick(morning + 5s);
  CHECK(said_by(*app).headline == "Ann takes 2 cards");

  press(*app, "QPQ");
  CHECK(match_of(*app).shown().phase() == Phase::won);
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

TEST_CASE("the end says who ran out and why, and among several people nobody is You") {
  const Computer computer;
  auto app = computer.start(deal_of(42));
  give(*app, {Action::to_end});
  CHECK(said_by(*app).detail ==
        "You ran out of cards. This war needs 3. Only 1 was left. A face-down card cannot win.");

  app = computer.start(game_of("9\n2"), {"You", "Ben"});
  press(*app, " ");
  CHECK(said_by(*app).headline == "Cat wins!");
  CHECK(said_by(*app).detail == "Ben ran out of cards.");
}

TEST_CASE("questions follow to the next game of sums, and not to Classic") {
  const Computer computer;
  auto app = computer.start(deal_of(1, "addition"));
  give(*app, {Action::practice, Action::to_war});
  change_rules(*app, rules_of("multiplication"));
  CHECK(is_on(*app, Action::practice));
  change_rules(*app, rules_of("classic"));
  CHECK_FALSE(is_on(*app, Action::practice));
  app->saved_games().carry_on(left_games(*app).at(0).path);
  CHECK(is_on(*app, Action::practice));
  app.reset();
  CHECK_FALSE(is_on(*computer.start(deal_of(1)), Action::practice));
}

TEST_CASE("the estimate is for those who play, their questions and their time") {
  const Rules rules = rules_of("addition");
  const Tally tally = simulate({rules, Start{DealNumber{1}}, 2000});
  const auto length = [&](const Pace& pace) { return usual_length(tally, rules.settings(), pace); };
  CHECK(length({}).english().starts_with("Usually about 2 minutes"));
  CHECK(length({.people = 2}).english().starts_with("Usually about 4 minutes"));
  CHECK(length({.people = 2, .questions = true}).english().starts_with("Usually about 19 minutes"));
  CHECK(length({.people = 2, .questions = true, .time_limit = 5min}) ==
        "5 minutes (about 19 rounds, 40 answers)");
}

TEST_CASE("everyone has a picture of their own, which they can change, and names sort as they are read") {
  const Computer computer;
  auto app = computer.start(deal_of(1), {"Émile"});
  for (const char* const name : {"Zoë", "ann 10", "Ann 9", "Øystein"})
    app->context().household.add(Name{name});
  std::string order;
  std::set<Mascot> mascots;
  for (const Player& player : app->context().household.list().in_order()) {
    order += player.name().text() + ",";
    mascots.insert(app->context().household.list().profile_of(player.id()).emblem.mascot);
  }
  CHECK(order == "Ann 9,ann 10,Émile,Øystein,Zoë,");
  CHECK(mascots.size() == 5);

  app->context().household.set_emblem(match_of(*app).player(Seat::one).id(), {Mascot::boat, Hue::blue});
  app.reset();
  app = computer.start();
  CHECK(emblem_at(*app, Seat::one) == Emblem{Mascot::boat, Hue::blue});
  CHECK(emblem_at(*app, Seat::two) == Emblem{Mascot::robot, Hue::pink});
}

TEST_CASE("names that are typed one after another all get seats") {
  const Computer computer;
  const auto app = computer.start();
  SeatingPlan plan{usual_seats(app->context())};
  std::vector<PlayerId> ids;
  for (const char* const name : {"Ann", "Ben", "Ann", "Cy", "Di", "Ed"}) {
    ids.push_back(app->context().household.find_or_add(Name{name}).id());
    CHECK(plan.welcome(ids.back(), app->context().household.list()) == (ids.size() < 6));
  }
  CHECK(plan.seats() == std::vector{ids[0], ids[1], ids[3], ids[4]});
}

TEST_CASE("the Variant menu leads with five, holds the rest in a submenu, and sorts house rules by name") {
  const Computer computer;
  write_bytes(computer / "config/rules/a.toml", "name = 'Zebra'");
  write_bytes(computer / "config/rules/z.toml", "name = 'ant'");
  const auto app = computer.start(deal_of(1, "fraction"));
  const std::vector<MenuGroup> groups = app->contents_of(Menu::variant);
  CHECK(groups.at(0).items.size() == 5);
  CHECK(groups.at(1).holds_tick);
  CHECK(groups.at(1).items.at(10).name == "ant");
}

TEST_CASE("a battle's questions go on where they were after a restart or a look back, and count once") {
  const Computer computer;
  auto app = computer.start(game_of("2 3 4 5 6 7\n3 4 2 2 2 2", "", "addition"), {"Ann", "Ben"});
  give(*app, {Action::practice});
  press(*app, " 5\n7\n");
  app->tick(morning + 5s);
  press(*app, " 9\n5\n");  // Ann is right, and Ben is to try again
  SUBCASE("a restart") {
    app.reset();
    app = computer.start();
  }
  SUBCASE("a look back") { give(*app, {Action::back, Action::battle}); }
  REQUIRE(match_of(*app).asking());
  CHECK(match_of(*app).quiz()->question().seat == Seat::two);
  CHECK(match_of(*app).quiz()->stage() == Quiz::Stage::second_try);
  press(*app, "4\n");
  CHECK(match_of(*app).match_info().marks[Seat::two] == Marks{2, 1});
  CHECK(std::pair{answers_by(*app, "Ann"), answers_by(*app, "Ben")} ==
        std::pair<std::size_t, std::size_t>{2, 2});
  press(*app, " ");
  CHECK(match_of(*app).quiz()->question().seat == Seat::one);
}

TEST_CASE(
    "a card that waits for its question is still down after a restart, unless the save is wrong about it") {
  const Computer computer;
  auto app = computer.start(game_of("QS 2C\n9H JD", "", "strategy"), {"Ann", "Ben"});
  give(*app, {Action::practice});
  press(*app, "\n1\n22");
  MatchInfo wrong = match_of(*app).match_info();
  wrong.open_battle = {Card{Rank::three, Suit::clubs}};
  write_save(computer / "wrong.war", match_of(*app).save().with(wrong));
  app.reset();
  app = computer.start();
  press(*app, "A");
  CHECK(match_of(*app).shown().taker() == Seat::one);
  CHECK(answers_by(*app, "Ann") == 1);
  open_file(*app, computer / "wrong.war");
  CHECK(can(*app, Action::uncover));
}

TEST_CASE("a deal that is played again to another end is kept apart in the records, and it is said why") {
  const Computer computer;
  const auto app = computer.start(deal_of(42), {"Ann"});
  give(*app, {Action::round, Action::finish_now});
  for (int time = 0; time < 2; ++time) give(*app, {Action::restart, Action::to_end});
  CHECK(match_of(*app).timeline().winner() == Seat::two);
  CHECK(contains(app->screen().game->record_news.words, "ended once before, after 1 round"));
  std::map<Help, std::pair<int, int>> played_and_won;
  for (const auto& [key, record] :
       app->context().household.list().records_of(match_of(*app).player(Seat::one).id()))
    played_and_won[key.help] = {record.played, record.won};
  CHECK(played_and_won == std::map<Help, std::pair<int, int>>{{Help::none, {1, 1}}, {Help::had, {1, 0}}});
}

TEST_CASE(
    "the editor has one switch for beating an ace, and rules with only the older setting keep their game") {
  const Computer computer;
  const Rules older = rules_of("classic", "two_beats_ace=yes");
  const auto app = computer.start(Game{older, Start{DealNumber{1}}});
  give(*app, {Action::house_rules});
  CHECK(std::ranges::count(controls_of(*app), ControlId{"two_beats_ace"}, &Control::id) == 0);
  CHECK(control_of(*app, "lowest_beats_ace").number == 1);
  use(*app, "play");
  CHECK(match_of(*app).rules() == older);

  give(*app, {Action::house_rules});
  use(*app, "lowest_beats_ace", 0);
  use(*app, "play");
  CHECK(match_of(*app).rules() == rules_of("classic"));
}

}  // namespace war::test

// Games in which cards are chosen.
#include <doctest/doctest.h>

#include "computer.hpp"
#include "view/narration.hpp"

namespace war::test {
namespace {

constexpr Time noon = morning + Seconds{10'000};

std::string shown_hand(App& app) { return text_of(Pile{app.local_game().scene().hand.value().cards}); }

void press_key(App& app, Key key) { app.execute(app.command_for({key}, false).value()); }

/// Lets time pass until a person is to choose, or the game is over.
void wait_for_computers(App& app) {
  Time now = noon;
  REQUIRE(eventually([&] {
    app.tick(now += Seconds{10});
    return !match_of(app).awaits_computer();
  }));
}

void play_lowest_to_the_end(App& app) {
  for (wait_for_computers(app); !match_of(app).over(); wait_for_computers(app)) press(app, "1");
}

Records records_for(App& app) {
  return app.context().household.list().records_of(app.context().household.find_or_add(Name{"Ann"}).id());
}

Game short_game() { return game_of("QS 2C 7H\n9H JD KD", "", "strategy"); }

}  // namespace

TEST_CASE("the computer leads after a pause, and a card is played by its number, or by arrows and Enter") {
  const Computer computer;
  const auto app = computer.start(short_game(), {"Ann"});
  CHECK(shown_hand(*app) == "2C 7H QS");
  press(*app, "1");
  app->tick(morning);
  CHECK(match_of(*app).moment() == Moment{});
  app->tick(app->next_tick() + Seconds{3});
  CHECK(announce(app->local_game().scene()).headline == "To beat: 9♥");
  CHECK(contains(spoken_by(*app), "; queen of spades"));
  CHECK_FALSE(can(*app, Action::to_end));
  SUBCASE("by number") { press(*app, "93"); }
  SUBCASE("by arrows") {
    for (const Key key : {Key::right, Key::left, Key::enter}) press_key(*app, key);
  }
  CHECK(match_of(*app).shown().taker() == Seat::one);
  CHECK(call_to_play(app->local_game().scene()) == "Your lead");
}

TEST_CASE("between people, a hand is covered until its owner has the screen") {
  const Computer computer;
  const auto app = computer.start(short_game(), {"Ann", "Ben"});
  const auto is_covered = [&] {
    return app->local_game().scene().hand->covered && shown_hand(*app).empty() &&
           app->local_game().scene().state.view->hand().empty();
  };
  CHECK(is_covered());
  CHECK(spoken_by(*app).ends_with("Pass it to Ben. Enter shows the cards."));
  press(*app, "1");
  CHECK(match_of(*app).moment() == Moment{});
  press(*app, "\n");
  CHECK(shown_hand(*app) == "9H JD KD");
  press(*app, "1");
  CHECK(is_covered());
  // Ann wins and leads, so she keeps the screen.
  press(*app, "\n3");
  CHECK(shown_hand(*app) == "2C 7H");
  give(*app, {Action::back});
  CHECK(is_covered());
  give(*app, {Action::open_hands});
  CHECK(shown_hand(*app) == "2C 7H QS");
}

TEST_CASE("looking back is no help, but another card is, and it is saved though the game is no further on") {
  const Computer computer;
  auto app = computer.start(short_game(), {"Ann"});
  wait_for_computers(*app);
  press(*app, "3");
  app->saved_games().save_as(computer / "a.war");
  give(*app, {Action::back});
  CHECK(match_of(*app).moment() == Moment{0, 0, 1});
  press(*app, "3");
  CHECK(match_of(*app).help() == Help::none);
  app->saved_games().keep_everything();

  give(*app, {Action::back});
  press(*app, "1");
  REQUIRE(in_time(*app, noon + Seconds{100}, [&] {
    return read_save(computer.autosaves().at(0), built_in_variants()).help() == Help::had;
  }));
  // The file has the other line, so this one is worth keeping.
  change_rules(*app, rules_of("classic"));
  app->saved_games().carry_on(left_games(*app).at(0).path);
  CHECK(match_of(*app).shown().taker() == Seat::two);
  CHECK(match_of(*app).help() == Help::had);
}

TEST_CASE("records are by level, and a hint, a take-back or a second try is kept apart") {
  const Computer computer;
  auto app = computer.start(
      ChosenGame{rules_of("strategy"), short_game().start(), {Name{"Ann"}, {}}, {{}, {ComputerLevel::hard}}});
  const RecordKey plain{"strategy", "", ComputerLevel::hard};
  const RecordKey helped{"strategy", "", ComputerLevel::hard, Help::had};
  SUBCASE("a hint") {
    wait_for_computers(*app);
    press(*app, "H");
    REQUIRE(in_time(*app, noon, [&] { return app->local_game().scene().hand->hinted.has_value(); }));
    play_lowest_to_the_end(*app);
    CHECK_FALSE(records_for(*app).contains(plain));
  }
  SUBCASE("a second try, after one that was given up") {
    wait_for_computers(*app);
    press(*app, "1");
    give(*app, {Action::restart});
    play_lowest_to_the_end(*app);
    CHECK_FALSE(records_for(*app).contains(plain));
  }
  SUBCASE("trying again from the review") {
    start_game(*app, rules_of("strategy"), game_of("3C 5C KC 9C 7C JC 8C\n2D 4D QD 6D 10D 8D AD").start(),
               match_of(*app).players());
    play_lowest_to_the_end(*app);
    give(*app, {Action::review});
    REQUIRE(eventually([&] { return !app->screen().form->working; }));
    use(*app, "try-again/0");
    press(*app, "2");
    play_lowest_to_the_end(*app);
    CHECK(records_for(*app).at(plain).played == 1);
  }
  CHECK(records_for(*app).at(helped).played == 1);
}

TEST_CASE("with a hand, Practice asks once the battle's last card is down") {
  const Computer computer;
  const auto app =
      computer.start(game_of("KS 2C 6D 7C\n5H 7H 2D 3D", "hand=4 won_cards=trunk", "addition"), {"Ann"});
  give(*app, {Action::practice});
  wait_for_computers(*app);
  press(*app, "2");
  CHECK_FALSE(match_of(*app).asking());
  press(*app, "2");
  REQUIRE(match_of(*app).asking());
  CHECK(shown_hand(*app) == "2C KS");
  press(*app, "13\n");
  CHECK(match_of(*app).shown().taker() == Seat::one);
}

TEST_CASE("computers alone play to the end, and give up on a game that has none") {
  const Computer computer;
  const auto watch = [&](const Game& game) {
    auto app = computer.start(
        ChosenGame{game.rules(), game.start(), {{}, {}}, {{ComputerLevel::medium}, {ComputerLevel::medium}}});
    give(*app, {Action::to_end});
    REQUIRE(in_time(*app, morning, [&] { return !is_rushing(*app); }));
    return app;
  };
  CHECK(match_of(*watch(deal_of(42, "strategy"))).over());
  CHECK(has_notice(*watch(Game{rules_of("classic", "hand=5"), Start{DealNumber{1}}}), "no end in sight"));
}

TEST_CASE("the chance meter is the same whatever is in the other hand") {
  const auto chances = [](const char* hands) {
    const Computer computer;
    const auto app = computer.start(game_of(hands, "hand=2", "strategy"), {"Ann"});
    give(*app, {Action::chances});
    REQUIRE(eventually([&] { return app->local_game().scene().chances.trials == 1600; }));
    return app->local_game().scene().chances.wins[Seat::one];
  };
  const int wins = chances("QS 2C AH\n3D 4D KD");
  CHECK(wins > 0);
  CHECK(wins == chances("QS 2C 3D\nAH KD 4D"));
}

TEST_CASE("Space never uncovers a hand, after a take-back or when it hurries the computer") {
  const Computer computer;
  const auto app = computer.start(deal_of(42, "strategy", 3), {"Ann", "Ben"});
  while (rounds_of(*app) < 2) {
    press(*app, "  ");
    wait_for_computers(*app);
    const bool was_covered = can(*app, Action::uncover);
    press(*app, " ");
    REQUIRE(can(*app, Action::uncover) == was_covered);
    press(*app, was_covered ? "\n1" : "1");
  }
  give(*app, {Action::back});
  press(*app, " ");
  CHECK_FALSE(can(*app, Action::lay));
}

TEST_CASE("whether hands are open belongs to the game, and a secret one comes back secret") {
  const Computer computer;
  auto app = computer.start(short_game(), {"Ann", "Ben"});
  press(*app, "\n1");
  give(*app, {Action::restart, Action::open_hands, Action::restart});
  CHECK(can(*app, Action::lay));
  press(*app, "1");
  app.reset();
  app = computer.start();
  CHECK(can(*app, Action::lay));
  app->saved_games().carry_on(left_games(*app).at(0).path);
  app->tick(app->context().now);
  CHECK(can(*app, Action::uncover));
  CHECK_FALSE(is_on(*app, Action::open_hands));
}

TEST_CASE("a new line after Finish now goes on past the round where that ended the game") {
  const Computer computer;
  const auto app = computer.start(short_game(), {"Ann", "Ben"});
  give(*app, {Action::open_hands});
  press(*app, "13");
  give(*app, {Action::finish_now, Action::back});
  press(*app, "1");
  CHECK(rounds_of(*app) == 1);
  CHECK_FALSE(match_of(*app).over());
}

TEST_CASE("a rush is over as soon as a computer has laid the last card") {
  const Computer computer;
  const auto app = computer.start(game_of("QS 2C\n9H JD", "", "strategy"));
  const Player tilly{PlayerId::computer, Name{"Computer"}, ComputerLevel::medium};
  start_game(*app, match_of(*app).rules(), match_of(*app).start(), {tilly, tilly});
  give(*app, {Action::to_end});
  REQUIRE(in_time(*app, morning, [&] { return match_of(*app).over(); }));
  CHECK_FALSE(is_rushing(*app));
}

}  // namespace war::test

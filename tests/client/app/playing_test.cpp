#include <doctest/doctest.h>

#include <set>

#include "app/core/frame_jobs.hpp"
#include "computer.hpp"
#include "view/narration.hpp"

namespace war::test {

TEST_CASE("the first start is You against the Computer") {
  const Computer computer;
  const auto app = computer.start();
  CHECK(match_of(*app).player(Seat::one).name() == Name{"You"});
  CHECK(match_of(*app).player(Seat::two).is_computer());
  CHECK(app->context().notices.all().empty());
}

TEST_CASE("no two commands share a key, nor take a seat's") {
  for (const Host host : {Host::desktop, Host::browser}) {
    std::multiset<std::string> keys;
    for (const Seat seat : all_seats(most_seats)) keys.insert(name_of(seat_key(seat)).english());
    for (const MenuTitle& title : menu_titles) keys.insert(std::string{"Alt+"} + title.letter);
    for (const CommandInfo& info : all_commands(host))
      keys.insert({name_of(info.shortcut).english(), name_of(info.alternative).english()});
    keys.erase("");
    for (const std::string& key : keys) CHECK_MESSAGE(keys.count(key) == 1, key);
    for (const char* const kept : {"Ctrl+N", "Ctrl+T", "Ctrl+Q", "Ctrl+R", "Ctrl+L", "F11"})
      CHECK(keys.contains(kept) == (host == Host::desktop));
  }
  CHECK(command_for({Key::right}, true));
  CHECK_FALSE(command_for({key_of('A')}, true));
}

TEST_CASE("stepping and looking back") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  press(*app, "W");
  CHECK(match_of(*app).game().moment() == Moment{13, 1});
  CHECK(app->screen().title == "War — Classic War — deal 42 — round 13");
  press(*app, " ");
  CHECK(announce(app->local_game().scene()).headline == "DOUBLE WAR!");
  give(*app, {Action::back});
  CHECK(match_of(*app).game().moment() == Moment{13, 0});
  give(*app, {Action::round, Action::round, Action::round, Action::back_to_war});
  CHECK(rounds_of(*app) == 14);
  give(*app, {Action::to_deal, Action::back});
  CHECK(rounds_of(*app) == 0);
  app->execute({Action::go_to, Moment{100, 0}});
  CHECK(rounds_of(*app) == 16);
}

TEST_CASE("a battle waits for every person in it, and for nobody else") {
  const Computer computer;
  const auto app = computer.start(game_of("5 2 3 A 9\n4 9\n5 6 7 K 8\n3 9"), {"Ann", "Ben", "Cy", nullptr});
  press(*app, "QQMZ");
  CHECK(match_of(*app).shown().seat(Seat::one).laid.size() == 1);
  CHECK(match_of(*app).shown().seat(Seat::two).laid.empty());
  CHECK(announce(app->local_game().scene()).headline == "Waiting for Ben");
  press(*app, "PPQZ");
  app->tick(morning + Seconds{2});
  CHECK(match_of(*app).shown().taker() == Seat::one);
}

TEST_CASE("autoplay keeps the pace, waits for a dialog, and starts by itself for computers") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Computer", "Computer"});
  const Seconds pace = battle_time(Speed::normal);
  app->tick(morning + pace * 0.9);
  CHECK(rounds_of(*app) == 0);
  app->tick(morning + pace);
  app->tick(morning + pace * 2.1);
  CHECK(rounds_of(*app) == 2);
  give(*app, {Action::about});
  app->tick(morning + pace * 9);
  CHECK(rounds_of(*app) == 2);
  dismiss(*app);
  press(*app, "A");
  app->tick(morning + pace * 20);
  CHECK(rounds_of(*app) == 2);
  CHECK(in_time(*app, morning + pace * 30, [&] { return app->next_tick() == never; }));
}

TEST_CASE("End goes a slice at a time, and tells a loop as such") {
  const Computer computer;
  const auto app =
      computer.start(Game{rules_of("classic", "war_down=3 pickup=seat-order"), Start{DealNumber{7}}});
  give(*app, {Action::to_end});
  CHECK(is_rushing(*app));
  while (is_rushing(*app)) app->tick(morning);
  CHECK(announce(app->local_game().scene()).detail == "From round 697 it repeats every 12,160 rounds.");
}

TEST_CASE("practice") {
  const Computer computer;
  SUBCASE("asks each person, gives a second try, then explains; the game is as it would have been") {
    Game plain = deal_of(1, "addition");
    const auto app = computer.start(plain, {"Ann", "Ben"});
    give(*app, {Action::practice, Action::battle, Action::round});
    CHECK(score_text(match_of(*app).shown(), Seat::one).whole == "10 + 13 = ?");
    press(*app, "22\n");
    CHECK(match_of(*app).quiz()->stage() == Quiz::Stage::second_try);
    press(*app, "24\n");
    CHECK(match_of(*app).quiz()->stage() == Quiz::Stage::explained);
    press(*app, "\n");
    app->tick(morning + Seconds{3});
    CHECK(rounds_of(*app) == 0);
    press(*app, "13\n");
    plain.play_battle();
    CHECK(match_of(*app).game().position() == plain.position());

    use_file(*app, FileUse::export_practice, computer / "class.csv");
    CHECK(read_bytes(computer / "class.csv")
              .ends_with("\"Ann\",Adding,13 + 10,1,0,0,0.0\r\n\"Ben\",Adding,8 + 5,1,1,100,3.0\r\n"));
    give(*app, {Action::back, Action::battle});
    CHECK_FALSE(match_of(*app).asking());
  }
  SUBCASE("with one card up, asks which wins") {
    const auto app = computer.start(game_of("3 9 2\n8 9 2", "wins=low"));
    give(*app, {Action::practice, Action::battle});
    press(*app, "43");
    CHECK(match_of(*app).quiz()->solved());
    press(*app, " 0");
    CHECK(match_of(*app).game().at_war());
  }
}

TEST_CASE("a battle is put into words for a screen reader") {
  const Computer computer;
  const auto app = computer.start(game_of("QS 3H\n6C JK", "", "addition"));
  give(*app, {Action::battle});
  CHECK(spoken_by(*app).starts_with(
      "Round 1. You: queen of spades, 3 of hearts, 12 plus 3 equals 15. Computer: 6 of clubs, "
      "Joker, 6 plus 15 equals 21. Computer wins!"));
}

TEST_CASE("with no threads, jobs take turns, and one that is dropped gets no more") {
  FrameJobs jobs;
  LengthEstimate endless{jobs};
  LengthEstimate brief{jobs};
  endless.ask({{rules_of("classic")}, Start{DealNumber{}}, 1'000'000'000});
  brief.ask({{rules_of("trunks")}, Start{DealNumber{}}, 3});
  while (brief.running()) jobs.run_slice();
  CHECK(brief.tally().median() == 25);
  CHECK(endless.tally().totals().games > 0);
  endless.cancel();
  CHECK_FALSE(jobs.busy());
}

TEST_CASE("estimates come from another thread, and can be dropped at any time") {
  ThreadJobs jobs;
  LengthEstimate estimate{jobs};
  estimate.ask({{rules_of("classic", "decks=4")}, Start{DealNumber{}, 4}, 1'000'000'000});
  CHECK(eventually([&] { return estimate.tally().totals().games > 0; }));
  estimate.ask({{rules_of("classic"), rules_of("trunks")}, Start{DealNumber{}}, 3});
  CHECK(eventually([&] { return !estimate.running(); }));
  CHECK(usual_length(estimate.tally(0), {}, {}) == "Usually about 7 minutes");
  CHECK(estimate.tally(1).median() == 25);

  const Computer computer;
  const auto app = computer.start(game_of("A A A\n2 2 2"));
  CHECK(app->local_game().scene().chances.trials == 0);
  give(*app, {Action::chances, Action::battle});
  REQUIRE(eventually([&] { return app->local_game().scene().chances.trials > 0; }));
  CHECK(app->local_game().scene().chances.wins[Seat::one] >= 100);
  CHECK(app->local_game().scene().chances.wins[Seat::two] == 0);
}

TEST_CASE("Practice speaks each question, each child's praise, and the worked answer") {
  const Computer computer;
  const auto app = computer.start(deal_of(1, "addition"), {"Ann", "Ben"});
  give(*app, {Action::practice, Action::battle});
  CHECK(spoken_by(*app).ends_with("Ann: What is 10 plus 13?"));
  press(*app, "23\n");
  CHECK(spoken_by(*app) == "Right, Ann! 10 plus 13 equals 23. Ben: What is 8 plus 5?");
  press(*app, "1\n");
  CHECK(spoken_by(*app) == "Not quite. Try again! Ben: What is 8 plus 5?");
  press(*app, "1\n");
  CHECK(spoken_by(*app) == "8 plus 5 equals 13. Count them all. To go on, press “Go on”.");
}

}  // namespace war::test

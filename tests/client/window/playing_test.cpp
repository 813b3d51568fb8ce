// The real program, played with real keys and clicks.
#include <doctest/doctest.h>

#include <csignal>

#include "eyes.hpp"
#include "records/player_list.hpp"

namespace war::test {

TEST_CASE("a newcomer picks a variant, plays, saves, quits, opens the save and finishes") {
  const Home home{""};
  Game game = deal_of(42, "addition");
  {
    WarWindow window{home, {"--deal", "42"}};
    window.wait_for_title("War — Classic War — deal 42 — round 0");
    window.press("ctrl+4");
    window.wait_for_title("War — Addition War — deal 42 — round 0");

    click_on(window, layout_for(game.snapshot()).seats[Seat::one].pile);
    game.play_battle();
    CHECK(comes_to_show(window, game.snapshot()));
    window.press("Right w");
    while (!game.at_war()) game.play_battle();
    CHECK(comes_to_show(window, game.snapshot()));

    // Its W, A and spaces are letters here, not shortcuts.
    window.press("ctrl+s");
    window.type("a war gamex");
    window.press("BackSpace Return");
    REQUIRE(eventually([&] { return exists(home.path() / "a war game.war"); }));
    window.quit();
  }
  CHECK(read_save(home.path() / "a war game.war", built_in_variants()).position() == game.position());

  WarWindow window{home, {"--deal", "1"}};
  window.press("ctrl+o ctrl+o", std::chrono::milliseconds{500});
  window.type("a war game");
  window.press("Return space");
  game.play_battle();
  CHECK(comes_to_show(window, game.snapshot()));
  window.press("End");
  window.wait_for_title("Addition War — deal 42 — round 49");
  window.press("Return");
  window.wait_for_title("round 0");
  CHECK_FALSE(contains(window.title(), "deal 42 "));
  window.quit();
}

TEST_CASE("no tap is lost, even while cards are in the air") {
  const Home home{"speed = \"slow\"\n"};
  WarWindow window{home, {"--deal", "2"}};
  for (int tap = 0; tap < 50; ++tap) window.press("Right");
  window.wait_for_title("round 50");
  window.press("Left ctrl+z Left");
  window.wait_for_title("round 47");
  window.quit();
  CHECK(home.autosaves().at(0).furthest() == Moment{50, 0});
}

TEST_CASE("the right cards are in the right places") {
  const Home home;
  SUBCASE("in a double war, at any size") {
    WarWindow window{home, {"--deal", "42"}};
    Game game = deal_of(42);
    while (game.moment().battles < 2) game.play_battle();
    window.press("w space");
    CHECK(comes_to_show(window, game.snapshot()));
    const TableLayout layout = layout_for(game.snapshot());
    CHECK(card_seen(window.screenshot(), card_places(layout, game.snapshot(), Seat::one).at(2).box) == "XX");
    window.resize(1920, 1080);
    CHECK(eventually([&] { return window.screenshot().width == 1920; }));
    CHECK(comes_to_show(window, game.snapshot()));
  }
  SUBCASE("for four seats at double scale") {
    WarWindow window{home, {"--deal", "9", "--seats", "4", "--variant", "subtraction", "--scale", "200"}};
    Game game = deal_of(9, "subtraction", 4);
    game.play_battle();
    window.press("space");
    CHECK(window.screenshot().width == 1600);
    CHECK(comes_to_show(window, game.snapshot(), 2));
  }
}

TEST_CASE("a window the size of a phone plays with large cards") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  window.resize(360, 640);
  window.press("space");
  Game game = deal_of(42);
  game.play_battle();
  CHECK(eventually([&] { return window.screenshot().width == 360; }));
  CHECK(comes_to_show(window, game.snapshot()));
}

TEST_CASE("two people each turn their own card") {
  const Home home;
  WarWindow window{home, {"--deal", "1", "--name", "100%s %n", "--name", "Даша a##b"}};
  const Game game = deal_of(1);
  SeatSet second;
  second.insert(Seat::two);
  window.press("p p");
  CHECK(comes_to_show(window, game.peek(second)));
  CHECK(window.title().ends_with("round 0"));
  click_on(window, layout_for(game.snapshot()).seats[Seat::one].pile);
  window.wait_for_title("round 1");
  // End must not skip their play, but the menu may.
  window.press("End w q p");
  window.wait_for_title("round 2");
  window.press("alt+p Down Down Down Down Down Down Return");
  window.wait_for_title("round 260");
  window.quit();
  const PlayerList list = decode_player_list(read_bytes(home.data() / "players.bin"));
  CHECK(list.records_of(list.find(Name{"100%s %n"})->id()).begin()->second.won == 1);
}

TEST_CASE("a game outlives kill -9, and so does the window's size") {
  const Home home;
  {
    WarWindow window{home, {"--deal", "3"}};
    window.resize(900, 700);
    window.press("Right Right Right");
    REQUIRE(eventually(
        [&] { return home.autosaves().size() == 1 && home.autosaves()[0].position().rounds == 3; }));
    REQUIRE(eventually(
        [&] { return contains(read_bytes(home.config() / "preferences.toml"), "window_width = 900"); }));
    window.process().signal(SIGKILL);
    CHECK(window.process().exit_status() == 128 + SIGKILL);
  }
  WarWindow window{home};
  window.wait_for_title("deal 3 — round 3");
  CHECK(window.screenshot().height == 700);
  window.ask_to_close();
  CHECK(window.process().exit_status() == 0);
}

TEST_CASE("without a display or OpenGL 3.3 it says so in one line") {
  const Home home;
  Environment environment = home.environment();
  std::string cause;
  SUBCASE("no display") {
    environment["DISPLAY"] = "";
    cause = "no display";
  }
  SUBCASE("old OpenGL") {
    environment["MESA_GL_VERSION_OVERRIDE"] = "2.1";
    cause = "no OpenGL 3.3";
  }
  Process war{{war_program()}, environment};
  CHECK(war.exit_status() == 1);
  CHECK(contains(war.err(), cause));
  CHECK(contains(war.err(), "war-cli play"));
  CHECK(std::ranges::count(war.err(), '\n') == 1);
}

}  // namespace war::test

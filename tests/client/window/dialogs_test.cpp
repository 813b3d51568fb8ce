// Menus and dialogs of the real program.
#include <doctest/doctest.h>

#include "app/preferences/preference_format.hpp"
#include "eyes.hpp"
#include "records/player_list.hpp"
#include "view/narration.hpp"

namespace war::test {

namespace {

/// From the first game, past the other seven tiles and the three buttons for players.
void go_to_new_name(const WarWindow& window) {
  window.press("ctrl+n");
  for (int control = 0; control < 11; ++control) window.press("Tab");
}

}  // namespace

TEST_CASE("the keyboard alone changes the variant, carries on a game that was left, and deletes one") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  window.press("Right Right");
  window.wait_for_title("round 2");
  window.press("F10 Right Down Down Return");
  window.wait_for_title("round 0");
  CHECK(contains(window.title(), "Trunks"));
  window.press("ctrl+d 0 0 7 Return Right ctrl+u");
  window.wait_for_title("Trunks — deal 7 — round 1");
  // Until the list has been read, the buttons do nothing.
  CHECK(eventually([&] {
    window.catch_up();
    if (contains(window.title(), "Trunks")) window.press("Return", std::chrono::milliseconds{300});
    return contains(window.title(), "Classic");
  }));
  window.wait_for_title("Classic War — deal 42 — round 2");
  window.press("ctrl+u Left Left");
  CHECK(eventually([&] {
    window.press("Return", std::chrono::milliseconds{100});
    return home.autosave_files().size() == 1;
  }));
  window.quit();
  CHECK(home.autosaves().at(0).start().deal() == DealNumber{42});
}

TEST_CASE("a field keeps the text that it cannot draw") {
  for (const std::string stem : {"party🎉", "caf\xE9 \uA001"}) {
    const Home home;
    const auto file = home.path() / (stem + ".war");
    write_save(file, Save{deal_of(42), guests()});
    WarWindow window{home, {file}};
    window.press("ctrl+shift+s ctrl+a ctrl+x 2 ctrl+v Return");
    CHECK(eventually([&] { return exists(home.path() / ("2" + stem + ".war")); }));
  }
}

TEST_CASE("files dropped on the window") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  SUBCASE("a save opens") {
    Game game = deal_of(5, "peace");
    game.play_out(9);
    write_save(home.path() / "dropped.war", Save{game, guests()});
    window.drop(home.path() / "dropped.war");
    window.wait_for_title("Peace — deal 5 — round 9");
    CHECK(comes_to_show(window, game.snapshot()));
  }
  SUBCASE("rules are taken in and played") {
    window.drop(fixture("samples/rules-1.toml"));
    window.wait_for_title("Grandma's rules — deal 42 — round 0");
    CHECK(eventually([&] { return exists(home.config() / "rules/grandmas-rules.toml"); }));
  }
  SUBCASE("anything else leaves the game as it was") {
    window.press("Right");
    window.drop(fixture("fuzz/run"));
    // The first Right goes to the message, and Return closes it.
    window.press("Right Return Right");
    window.quit();
    CHECK(home.autosaves().at(0).position().rounds == 2);
  }
}

TEST_CASE("Enter presses the usual button of a dialog that is too tall for its window") {
  for (const auto& [width, height] : {std::pair{800, 480}, {360, 640}}) {
    const Home home;
    WarWindow window{home, {"--deal", "42"}};
    window.resize(width, height);
    window.press("ctrl+h Return");
    window.wait_for_title("Our rules — deal 42 — round 0");
  }
}

TEST_CASE("the odds panel plays a deal that it found") {
  const Home home;
  WarWindow window{home, {"--deal", "999999999", "--variant", "trunks"}};
  window.press("ctrl+i Left");
  CHECK(eventually([&] {
    // Until a game has been counted, the button does nothing.
    if (contains(window.title(), "999999999")) window.press("space");
    window.catch_up();
    return !contains(window.title(), "999999999");
  }));
}

TEST_CASE("names typed one after another are all added, and in New game seated; preferences are kept") {
  const Home home;
  WarWindow window{home};
  const auto type_names = [&](std::initializer_list<const char*> names) {
    for (const char* const name : names) {
      window.type(name);
      window.press("Return");
    }
  };
  go_to_new_name(window);
  type_names({"Zed", "Amy", "Bo"});
  window.press("End Return ctrl+p");  // Return twice at once would be a double press
  type_names({"Cy", "Di"});
  window.press("Escape ctrl+e shift+Tab shift+Tab shift+Tab Return Escape minus");
  window.quit();
  CHECK(players_in(home.autosaves().at(0)) == "Zed v Amy v Bo");
  CHECK(decode_player_list(read_bytes(home.data() / "players.bin")).players().back().name() == Name{"Di"});
  const Preferences kept = decode_preferences(read_bytes(home.config() / "preferences.toml"));
  CHECK(kept.speed == Speed::steady);
  CHECK(kept.muted);
}

TEST_CASE("a seat's player is found by typing, as soon as the list of them opens") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  go_to_new_name(window);
  window.press("shift+Tab shift+Tab Return");
  window.catch_up();
  window.type("Zed");
  window.press("Return");
  // A second Enter deals, if New game has been seen again and it is no part of a double press.
  for (int look = 0; look < 4; ++look) {
    window.catch_up();
    std::this_thread::sleep_for(std::chrono::milliseconds{300});
  }
  window.press("Return space");
  window.quit();
  CHECK(players_in(home.autosaves().at(0)) == "You v Zed");
}

TEST_CASE("undo in a field does not reach back to text that it no longer has") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  window.press("ctrl+s");
  window.type("a name that is a good deal longer than the one which is offered");
  window.press("Escape ctrl+s");
  for (int undo = 0; undo < 5; ++undo) window.press("ctrl+z");
  window.press("Return");
  REQUIRE(
      eventually([&] { return !window.process().running() || exists(home.path() / "classic-war-42.war"); }));
  window.quit();
}

TEST_CASE("Ctrl with Alt, which is AltGr on Windows, does not edit a field") {
  const Home home;
  WarWindow window{home, {"--deal", "42"}};
  window.press("ctrl+s");
  window.type("kept");
  window.press("ctrl+alt+a");
  window.type("too");
  window.press("Return");
  CHECK(eventually([&] { return exists(home.path() / "kepttoo.war"); }));
}

}  // namespace war::test

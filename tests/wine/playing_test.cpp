// The installed game, played with real keys.
#include <doctest/doctest.h>

#include <csignal>

#include "../client/window/eyes.hpp"
#include "records/player_list.hpp"
#include "windows_pc.hpp"

namespace war::test {
namespace {

void open_dialog(const WarWindow& window, const std::string& keys, const std::string& title) {
  window.press(keys);
  REQUIRE(eventually([&] { return window.sees_window(title); }));
}

void choose_file(const WarWindow& window, const std::string& keys, const std::string& title,
                 std::string_view name) {
  open_dialog(window, keys, title);
  window.press("Home shift+End");
  window.type(name);
  window.press("Return");
  REQUIRE(eventually([&] { return !window.sees_window(title); }));
}

int games_played(const std::filesystem::path& data) {
  const PlayerList list = decode_player_list(read_bytes(data / "players.bin"));
  const auto zoe = std::ranges::find(list.players(), Name{"Zoë 小明"}, &Player::name);
  REQUIRE(zoe != list.players().end());
  return list.records_of(zoe->id()).at({"classic", ""}).played;
}

}  // namespace

TEST_CASE("deal 42 is played to its end, saved in Windows' dialog, and opened again") {
  const WindowsPc pc;
  const std::filesystem::path file = pc.user() / "Documents/my game.war";
  Game game = deal_of(42);
  {
    WarWindow window{pc.war({"--deal", "42", "--name", "Zoë 小明"})};
    window.wait_for_title("War — Classic War — deal 42 — round 0");
    window.press("space");
    game.play_battle();
    CHECK(comes_to_show(window, game.snapshot()));
    keep_screenshot(window, "first-battle");
    window.press("End");
    window.wait_for_title("round 127");
    choose_file(window, "ctrl+s", "Save the game", "my game");
    REQUIRE(eventually([&] { return exists(file); }));
    keep_screenshot(window, "saved");
    window.quit();
  }
  game.play_out();
  CHECK(read_save(file, built_in_variants()).position() == game.position());
  CHECK(games_played(pc.data()) == 1);

  WarWindow window{pc.war({"--deal", "1"})};
  window.press("ctrl+o", std::chrono::milliseconds{500});
  choose_file(window, "ctrl+o", "Open a game", "my game");
  window.wait_for_title("deal 42 — round 127");
  keep_screenshot(window, "opened");
  window.quit();
}

TEST_CASE("the game, the players and the house rules go from Linux to Windows and back") {
  const Home home;
  const WindowsPc pc;
  const auto copy = [](const std::filesystem::path& from, const std::filesystem::path& to) {
    using std::filesystem::copy_options;
    std::filesystem::copy(from, to, copy_options::recursive | copy_options::overwrite_existing);
  };
  {
    WarWindow window{home, {"--deal", "42", "--name", "Zoë 小明"}};
    window.press("End");
    window.wait_for_title("round 127");
    window.quit();
  }
  copy(home.data(), pc.data());
  write_bytes(pc.data() / "rules/бабушка.toml", read_bytes(fixture("samples/rules-1.toml")));
  {
    WarWindow window{pc.war()};
    window.wait_for_title("deal 42 — round 127");
    window.press("Return");
    window.wait_for_title("round 0");
    window.press("End");
    REQUIRE(eventually([&] { return games_played(pc.data()) == 2; }));
    window.press("alt+v End Up Right End Return");
    window.wait_for_title("round 0");
    CHECK(contains(window.title(), "Grandma's rules"));
    window.press("Right");
    window.wait_for_title("round 1");
    window.quit();
  }
  std::filesystem::remove_all(home.data());
  copy(pc.data(), home.data());
  WarWindow window{home};
  window.wait_for_title("round 1");
  CHECK(contains(window.title(), "Grandma's rules"));
  CHECK(games_played(home.data()) == 2);
}

TEST_CASE("logging off makes a last save") {
  const WindowsPc pc;
  WarWindow window{pc.war({"--deal", "42"})};
  window.press("Right Right Right");
  window.wait_for_title("round 3");
  SUBCASE("at the table") {}
  SUBCASE("with a dialog open") { open_dialog(window, "ctrl+s", "Save the game"); }
  // Only a last save could bring this back.
  REQUIRE(eventually([&] { return pc.rounds_autosaved() == std::vector{3}; }));
  std::filesystem::remove(files_in(pc.data() / "games", ".war").at(0));
  output_of({"wine", "wineboot", "--end-session"});
  CHECK(pc.rounds_autosaved() == std::vector{3});
  CHECK(eventually([&] { return !window.process().running(); }));
}

TEST_CASE("a second window leaves the first its game, and a killed window's game is carried on") {
  const WindowsPc pc;
  WarWindow first{pc.war({"--deal", "42"})};
  first.press("Right Right");
  REQUIRE(eventually([&] { return pc.rounds_autosaved() == std::vector{2}; }));
  WarWindow second{pc.war()};
  second.wait_for_title("round 0");
  first.process().signal(SIGKILL);
  first.process().exit_status();
  WarWindow third{pc.war()};
  third.wait_for_title("deal 42 — round 2");
}

TEST_CASE("an error before the window opens is shown in a box") {
  const WindowsPc pc;
  DrivenWindow box{pc.war({"нет.war"}).command, {}};
  CHECK(box.title() == "War");
  REQUIRE(eventually([&] {
    box.press("Return");
    return !box.process().running();
  }));
  CHECK(box.process().exit_status() == 1);
  CHECK(box.process().err() == "war: нет.war: there is no such file\n");
}

TEST_CASE("sound comes through the DLL") {
  const WindowsPc pc;
  const Scratch scratch;
  write_bytes(scratch / "sound.ini",
              "[general]\ndrivers=wave\nsample-type=int16\ndither=false\n[wave]\nfile=" +
                  (scratch / "heard.wav").string());
  Launch launch = pc.war({"--deal", "42"});
  launch.environment["ALSOFT_CONF"] = windows_name(scratch / "sound.ini");
  WarWindow window{launch};
  window.press("space");
  constexpr std::size_t header = 100;
  CHECK(eventually([&] {
    return read_bytes(scratch / "heard.wav").find_first_not_of('\0', header) != std::string::npos;
  }));
  window.quit();
}

}  // namespace war::test

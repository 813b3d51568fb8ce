// A short run of the monkey, on the real window. The long one, in screen/, needs no display.
#include <doctest/doctest.h>

#include "../monkey_seed.hpp"
#include "desktop/war_window.hpp"

#include "app/preferences/preference_format.hpp"

namespace war::test {
namespace {

void do_something(const WarWindow& window, RandomStream& random) {
  // No slash, tilde or full stop: a typed path must not lead out of the test's home.
  constexpr std::array keys{"space",   "space",   "space",
                            "Right",   "Right",   "Left",
                            "Up",      "Down",    "Down",
                            "Tab",     "Tab",     "shift+Tab",
                            "Return",  "Return",  "Escape",
                            "Escape",  "Escape",  "BackSpace",
                            "Delete",  "Home",    "End",
                            "Prior",   "Next",    "F1",
                            "F10",     "F11",     "equal",
                            "minus",   "a",       "b",
                            "c",       "h",       "r",
                            "w",       "q",       "p",
                            "z",       "m",       "0",
                            "1",       "2",       "7",
                            "shift+5", "shift+3", "alt+v",
                            "alt+p",   "alt+y",   "ctrl+a",
                            "ctrl+c",  "ctrl+v",  "ctrl+z",
                            "ctrl+n",  "ctrl+d",  "ctrl+r",
                            "ctrl+o",  "ctrl+s",  "ctrl+shift+s",
                            "ctrl+p",  "ctrl+h",  "ctrl+t",
                            "ctrl+l",  "ctrl+k",  "ctrl+i",
                            "ctrl+m",  "ctrl+e",  "ctrl+f",
                            "ctrl+g",  "ctrl+j"};
  const auto upto = [&](int limit) { return static_cast<int>(random.below(limit)); };
  const int kind = upto(200);
  const int x = upto(800);
  const int y = upto(10) == 0 ? 12 : upto(600);
  if (kind < 110) return window.press(keys.at(random.below(keys.size())), {});
  if (kind < 185) return window.click(x, y);
  if (kind < 187) return window.resize(kind == 185 ? 800 + x / 2 : 1 + x, kind == 185 ? 600 + y / 2 : 1 + y);
  if (kind < 190) return window.resize(800, 600);
  // A drag, or a turn of the wheel.
  const int button = kind < 195 ? 1 : 4 + upto(2);
  window.button(button, true);
  window.move_to(x, y);
  window.button(button, false);
}

void leave_pupil_mode(const Home& home) {
  Preferences preferences = decode_preferences(read_bytes(home.config() / "preferences.toml"));
  preferences.pupil_mode = false;
  write_bytes(home.config() / "preferences.toml", encode(preferences));
}

}  // namespace

TEST_CASE("random keys, clicks and resizes break nothing" * doctest::test_suite("monkey")) {
  RandomStream random = announced_monkey_random();
  const int events = from_environment("WAR_WINDOW_MONKEY_EVENTS", 300);
  const Home home{""};
  int sent = 0;
  // The monkey may find Quit in the menu, and then the game is started again.
  while (sent < events) {
    leave_pupil_mode(home);
    WarWindow window{home, sent == 0 ? std::vector<std::string>{"--deal", "1"} : std::vector<std::string>{}};
    // Afresh now and then, since a lesson or pupil mode keeps it from all else.
    for (const int until = std::min(events, sent + 1000); sent < until && window.process().running();) {
      do_something(window, random);
      if (++sent % 10 == 0) window.catch_up();
    }
    window.ask_to_close();
    const int status = window.process().exit_status();
    REQUIRE_MESSAGE(status == 0, "after ", sent, " events: ", window.process().err());
    CHECK(window.process().err() == "");
  }
  const std::vector<Save> saves = home.autosaves();
  REQUIRE_FALSE(saves.empty());
  for (const Save& save : saves) CHECK_NOTHROW((void)save.resume());
  CHECK(files_in(home.data(), "damaged").empty());
  CHECK(files_in(home.config(), "damaged").empty());
}

}  // namespace war::test

// Random keys, clicks and resizes, on the whole window with no display.
#include <doctest/doctest.h>

#include "../monkey_seed.hpp"
#include "screenless.hpp"

namespace war::test {
namespace {

class Monkey {
 public:
  explicit Monkey(Screenless& window) : window_(window) {}

  void do_something() {
    const int kind = upto(200);
    if (kind < 45) return press_named_key();
    if (kind < 80) return type_character();
    if (kind < 95) return press_shortcut();
    if (kind < 160) return press_control();
    if (kind < 180) return click(anywhere());
    if (kind < 190) return window_.wait(Seconds{1});
    if (kind < 194) return send({MouseMoved{anywhere()}, WheelTurned{as_float(upto(7) - 3)}});
    if (kind < 197) return send({ButtonChanged{true}, MouseMoved{anywhere()}, ButtonChanged{false}});
    window_.resize(kind == 197 ? anywhere() + Point{1, 1} : desk_size);
  }

 private:
  int upto(int limit) { return static_cast<int>(random_.below(limit)); }
  Point anywhere() {
    return {as_float(upto(static_cast<int>(desk_size.x))), as_float(upto(static_cast<int>(desk_size.y)))};
  }
  void send(const InputEvents& events) { window_.send(events); }
  void click(Point point) { window_.tap_at(point); }

  void press_named_key() {
    const auto keys = std::to_array<KeyPressed>({{{Key::space}, ImGuiKey_Space},
                                                 {{Key::enter}, ImGuiKey_Enter},
                                                 {{Key::escape}, ImGuiKey_Escape},
                                                 {{Key::backspace}, ImGuiKey_Backspace},
                                                 {{Key::left}, ImGuiKey_LeftArrow},
                                                 {{Key::right}, ImGuiKey_RightArrow},
                                                 {{Key::home}, ImGuiKey_Home},
                                                 {{Key::end}, ImGuiKey_End},
                                                 {{}, ImGuiKey_UpArrow},
                                                 {{}, ImGuiKey_DownArrow},
                                                 {{}, ImGuiKey_Tab},
                                                 {{.shift = true}, ImGuiKey_Tab},
                                                 {{Key::f1}, {}},
                                                 {{Key::f10}, {}}});
    send({keys.at(random_.below(keys.size()))});
  }

  void type_character() {
    // There is no slash, tilde or full stop, because a typed path must not lead out of the test's folder.
    constexpr std::string_view characters = "ABCHRWQPZM01237%#+-";
    window_.hit(key_of(characters[random_.below(characters.size())]));
  }

  void press_shortcut() {
    const std::vector<CommandInfo> commands = all_commands(Host::desktop);
    send({KeyPressed{commands[random_.below(commands.size())].shortcut, {}}});
  }

  /// Most clicks at random would land on the felt.
  void press_control() {
    const auto& nodes = window_.controls().nodes();
    if (!nodes.empty()) click(centre_of(nodes[random_.below(nodes.size())].box));
  }

  Screenless& window_;
  RandomStream random_ = announced_monkey_random();
};

void check_what_was_stored(Screenless& window) {
  CHECK_FALSE(window.app().saved_games().keep_everything());
  const Computer& computer = window.computer();
  REQUIRE_FALSE(computer.autosaves().empty());
  for (const auto& path : computer.autosaves())
    CHECK_NOTHROW((void)read_save(path, window.app().context().platform.registry).resume());
  CHECK(files_in(computer / "data", "damaged").empty());
  CHECK(files_in(computer / "config", "damaged").empty());
}

}  // namespace

TEST_CASE("random keys, clicks and resizes break nothing, with no display" * doctest::test_suite("monkey")) {
  // It starts afresh now and then, since a lesson or pupil mode keeps it from all else.
  constexpr int events_at_a_time = 250;
  const int events = from_environment("WAR_MONKEY_EVENTS", 2000);
  Screenless window;
  Monkey monkey{window};
  for (int sent = 0; sent < events;) {
    window.start(deal_of(sent, sent % (2 * events_at_a_time) == 0 ? "classic" : "strategy"));
    for (const int until = std::min(events, sent + events_at_a_time); sent < until; ++sent) {
      CAPTURE(sent);
      REQUIRE_NOTHROW(monkey.do_something());
    }
    check_what_was_stored(window);
    window.resize(desk_size);
  }
}

}  // namespace war::test

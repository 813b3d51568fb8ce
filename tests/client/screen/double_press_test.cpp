// Children press everything twice.
#include <doctest/doctest.h>

#include "ways.hpp"

namespace war::test {
namespace {

/// Whether it does just the same each time, and so may be pressed as fast as one likes.
bool repeats(const Control& control, const Way& way) {
  const std::string& id = control.id.text();
  if (id.starts_with("pile/")) return way.names.size() < 2;
  if (id.starts_with("key/")) return id != "key/enter";
  return id.ends_with("/less") || id.ends_with("/more") || id == "step/round";
}

/// One whose second press, if it counts, can only bring about what the first did.
bool is_harmless_twice(const Control& control) {
  const std::string& id = control.id.text();
  return control.role == Role::choice || control.role == Role::slider || id == "hint" || id == "key/enter" ||
         id == "step/back" || id == "step/to_deal" || id == "step/to_end";
}

/// A field or a rest only takes the focus, a slider may be there already, and one menu may replace another.
bool may_send_nothing(const Control& control) {
  return control.role == Role::field || control.role == Role::slider ||
         control.id.text().starts_with("menu/") || control.role == Role::rest;
}

void finish(App& app) { give(app, {Action::to_end}); }

/// Those that can be pressed, in the order drawn.
std::vector<ControlNode> within_reach(const Screenless& window) {
  std::vector<ControlNode> nodes;
  for (const ControlNode& node : window.controls().nodes()) {
    if (node.control.enabled && window.controls().at(centre_of(node.box)) == &node) nodes.push_back(node);
  }
  return nodes;
}

/// Returns how many there were. Slow builds set WAR_PRESS_EVERY, and so press only one control in that many.
std::size_t press_each_twice(Screenless& window, const Way& way) {
  go(window, way);
  const std::size_t count = within_reach(window).size();
  CHECK_MESSAGE(count > 0, way.name);
  const auto step = static_cast<std::size_t>(std::max(from_environment("WAR_PRESS_EVERY", 1), 1));
  for (std::size_t place = way.name.size() % step; place < count; place += step) {
    go(window, way);
    const ControlNode node = within_reach(window).at(place);
    const int popups_before = compat::open_popups();
    const std::vector<Command> first = window.tap_at(centre_of(node.box));
    const int popups = compat::open_popups();
    const std::vector<Command> second = window.tap_at(centre_of(node.box) + Point{0, 1});
    INFO(way.name, ": ", node.control.id.text());
    CHECK((!first.empty() || popups != popups_before || may_send_nothing(node.control)));
    CHECK((repeats(node.control, way)
               ? second == first
               : second.empty() || (is_harmless_twice(node.control) && second == first)));
    // A second click on a file or a game opens it.
    if (second.empty()) CHECK(compat::open_popups() == popups);
  }
  return count;
}

}  // namespace

TEST_CASE("every control of every screen is pressed twice, and the second press means nothing new") {
  for (const bool on_phone : {false, true}) {
    CAPTURE(on_phone);
    LocalServer server;
    Screenless window{on_phone ? Point{390, 1500} : desk_size, on_phone ? Pointing::touch : Pointing::mouse};
    std::size_t pressed = 0;
    for (const Way& way : every_way(server)) pressed += press_each_twice(window, way);
    for (const char* const menu : {"menu/game", "menu/variant", "menu/play", "menu/maths", "menu/view"}) {
      if (!on_phone)
        pressed += press_each_twice(window, {menu,
                                             deal_of(42),
                                             {},
                                             [](App& app) {
                                               give(app, {Action::round, Action::round, Action::round});
                                             },
                                             menu});
    }
    CHECK(pressed > 400);
  }
}

TEST_CASE("on every screen, Enter or Space twice does no more than once") {
  LocalServer server;
  Screenless window;
  for (const Way& way : ways_to_walk(server)) {
    for (const Key key : {Key::enter, Key::space, key_of('1')}) {
      go(window, way);
      const std::vector<Command> first = window.hit(key);
      const std::vector<Command> second = window.hit(key);
      const auto is_typing = [](const Command& command) {
        const Use* const use = std::get_if<Use>(&command.argument);
        return use != nullptr && std::holds_alternative<std::string>(use->value);
      };
      const ControlNode* const focused = window.controls().focused();
      const bool is_choice = focused != nullptr && focused->control.role == Role::choice;
      const bool may_repeat =
          second == first && !first.empty() &&
          (first[0].action == Action::battle || first[0].action == Action::type || is_choice);
      INFO(way.name, ": ", name_of(Shortcut{key}));
      CHECK((may_repeat || std::ranges::all_of(second, is_typing)));
    }
  }
}

TEST_CASE("quick presses that mean the same all count") {
  Screenless window;
  window.start(game_of("A A A A A A A A A A A A\n2 2 2 2 2 2 2 2 2 2 2 2"));
  for (const Key key : {Key::space, Key::space, Key::space, Key::right, Key::right, Key::left, Key::left})
    window.hit(key);
  CHECK(rounds_of(window.app()) == 3);
  for (const char* const id : {"pile/1", "pile/1", "pile/1", "pile/1", "step/back", "step/back"})
    window.tap_at(centre_of(window.box_of(id)));
  CHECK(match_of(window.app()).furthest().rounds == 7);
  CHECK(rounds_of(window.app()) == 5);

  window.start(game_of("5 6\n2 3", "", "addition"), {}, [](App& app) { give(app, {Action::practice}); });
  for (const Key key : {Key::space, key_of('1'), key_of('1'), Key::enter, Key::enter}) window.hit(key);
  CHECK(match_of(window.app()).match_info().marks[Seat::one] == Marks{1, 1});
  CHECK(match_of(window.app()).over());
}

TEST_CASE("a press counts again after four tenths of a second, or at once somewhere else") {
  Screenless window{phone_size, Pointing::touch};
  const auto start = [&] { window.start(deal_of(42), {}, finish); };
  start();
  const Point place = centre_of(window.box_of("play-again"));
  window.tap_at(place);
  window.wait(Seconds{1});
  CHECK(window.tap_at(place).at(0).action == Action::turn);

  // A child's second tap is seldom just where the first was, and there may be a third.
  start();
  window.tap_at(place);
  for (const float way : {30.0F, -10.0F}) CHECK(window.tap_at(place + Point{way, 0}).empty());
  CHECK(window.tap_at(place - Point{100, 0}).size() == 1);
}

TEST_CASE("a double press is known by when it was made, however late it is read") {
  using Stage = Touched::Stage;
  Screenless window{phone_size, Pointing::touch};
  window.start(deal_of(42), {}, finish);
  const Point place = centre_of(window.box_of("play-again"));
  const Time began = window.app().context().now;
  const auto tap_made = [&](Seconds later) {
    return window.send(
        {Touched{1, Stage::landed, place, began + later}, Touched{1, Stage::lifted, place, began + later}});
  };
  REQUIRE(tap_made(Seconds{0}).size() == 1);
  window.wait(Seconds{3});
  REQUIRE(window.controls().at(place) != nullptr);
  CHECK(tap_made(Seconds{0.3}).empty());
}

TEST_CASE("a key twice neither answers for the next child nor uses up the second try") {
  Screenless window;
  window.start(deal_of(1), {"Ann", "Ben"}, [](App& app) {
    begin_lesson(app, Topic::bigger);
    press(app, " ");
  });
  for (int press = 0; press < 2; ++press) window.hit(key_of('1'));
  const LessonScene scene = window.app().screen().lesson.value();
  CHECK(scene.standing.seats[Seat::two].marks.asked == 0);
  CHECK(scene.quiz->stage() != Quiz::Stage::explained);
}

TEST_CASE("between two people, a double tap leaves the result on the table") {
  Screenless window;
  window.start(deal_of(42), {"Ann", "Ben"});
  for (const char key : {'Q', 'P', 'P'}) window.hit(key_of(key));
  window.wait(Seconds{5});
  CHECK(match_of(window.app()).shown().taker() == Seat::one);
}

}  // namespace war::test

// What the menus hold, and their keys.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {
namespace {

std::vector<Control> entries_of(const App& app, Menu menu) {
  std::vector<Control> entries;
  for (const MenuGroup& group : app.contents_of(menu))
    entries.insert(entries.end(), group.items.begin(), group.items.end());
  return entries;
}

void press_with_ctrl(App& app, char key) { app.execute(app.command_for({key_of(key), true}, false).value()); }

}  // namespace

TEST_CASE("Play begins with the ways to step, each with its key") {
  const Computer computer;
  const auto app = computer.start(deal_of(1));
  const std::vector<MenuGroup> groups = app->contents_of(Menu::play);
  Phrases steps;
  for (const Control& entry : groups.at(0).items) steps.push_back(labelled(entry.name, entry.aside));
  CHECK(joined(steps, "; ") ==
        "Next battle: Space; Next round: Right; Back a round: Left; Next war: W; Autoplay: A");
  CHECK(groups.at(1).title == "Speed");
  app->execute(groups.at(1).items.at(4).command.value());
  CHECK(app->context().preferences.speed == Speed::fast);
}

TEST_CASE("every command that can be used is in a menu, and no menu or submenu has a single entry") {
  const Computer computer;
  for (const char* const variant : {"classic", "strategy"}) {
    const auto app = computer.start(deal_of(1, variant), {"Ann", "Ben"});
    for (const Action first : {Action::round, Action::to_end}) {
      give(*app, {first});
      std::set<ControlId> listed{"menu"};
      for (const MenuTitle& title : menu_titles) {
        CHECK(entries_of(*app, title.menu).size() > 1);
        for (const MenuGroup& group : app->contents_of(title.menu))
          CHECK((group.title.empty() || group.items.size() > 1));
        for (const Control& entry : entries_of(*app, title.menu)) listed.insert(entry.id);
      }
      for (const CommandInfo& info : all_commands(Host::desktop)) {
        const bool is_for_this_game = !info.needs_hands || match_of(*app).has_hands();
        const bool needs_server = info.action == Action::open_class;
        if (can(*app, info.action) && is_for_this_game && !needs_server)
          CHECK_MESSAGE(listed.contains(info.id), std::string{info.id});
      }
      CHECK(listed.contains("turn/2") == !match_of(*app).has_hands());
    }
  }
}

TEST_CASE("all that is for teachers is in one submenu") {
  const Computer computer;
  const auto app = computer.start(deal_of(1));
  const MenuGroup teachers = app->contents_of(Menu::maths).back();
  CHECK(teachers.title == "For teachers");
  for (const char* const id : {"classroom", "pupil_mode", "lesson_link", "transfer"})
    CHECK(std::ranges::count(teachers.items, ControlId{id}, &Control::id) == 1);
  give(*app, {Action::backup});
  CHECK(controls_of(*app).size() == 3);
}

TEST_CASE("each of the first four variants has a key, which does not end a game of that variant") {
  const Computer computer;
  const auto app = computer.start(deal_of(1, "peace"));
  for (char key = '1'; const char* const variant : {"classic", "two-card", "trunks", "addition"}) {
    CHECK(entries_of(*app, Menu::variant).at(key - '1').aside == std::string{"Ctrl+"} + key);
    press_with_ctrl(*app, key);
    CHECK(match_of(*app).rules() == rules_of(variant));
    give(*app, {Action::round});
    press_with_ctrl(*app, key++);
    CHECK(rounds_of(*app) == 1);
  }
  CHECK_FALSE(app->command_for({key_of('5'), true}, false));
}

TEST_CASE("a variant's key works in the middle of a game between two people") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  press(*app, " ");
  press_with_ctrl(*app, '3');
  CHECK(match_of(*app).rules() == rules_of("trunks"));
}

TEST_CASE("How to play begins with five keys that work in this game") {
  const Computer computer;
  const auto keys_for = [&](const char* variant, const std::vector<const char*>& names) {
    const auto app = computer.start(deal_of(1, variant), names);
    give(*app, {Action::how_to_play});
    const Form form = app->screen().form.value();
    Phrases keys;
    for (const KeyCaps::Cap& cap : std::get<KeyCaps>(form.parts.front()).caps) keys.push_back(cap.key);
    return joined(keys, " | ");
  };
  CHECK(keys_for("classic", {}) == "Space | Right | Left | A | Ctrl+1–4");
  CHECK(keys_for("classic", {"Ann", "Ben"}) == "Space | Q, P | Left | Ctrl+1–4 | Ctrl+N");
  CHECK(keys_for("strategy", {}) == "1–5 | H | Ctrl+Z | Ctrl+1–4 | Ctrl+N");
}

}  // namespace war::test

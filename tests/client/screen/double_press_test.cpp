// Children press everything twice.
#include <doctest/doctest.h>

#include <algorithm>

#include "../tables/school.hpp"
#include "../tables/voice.hpp"
#include "screenless.hpp"

namespace war::test {
namespace {

/// How to come to one screen.
struct Way {
  std::string name;
  Game game;
  std::vector<const char*> names;
  std::function<void(App&)> prepare;
  const char* first_tap = nullptr;  // for a menu or a list that only the window opens
};

void begin_lesson(App& app, Topic topic, int questions = 2) {
  app.school().begin(std::array{match_of(app).player(Seat::one).id(), match_of(app).player(Seat::two).id()},
                     plan_for({MathsLevel{topic}, questions}, 2));
}

void miss_twice(App& app) { press(app, "999\n999\n"); }

Game hands_game() { return game_of("QS 2C 7H\n9H JD KD", "", "strategy"); }

std::vector<Way> ways_to_play() {
  const std::vector<const char*> two{"Ann", "Ben"};
  const auto lesson = [&](const char* name, Topic topic, const std::function<void(App&)>& more) {
    return Way{name, deal_of(1), two, [=](App& app) {
                 begin_lesson(app, topic, 1);
                 more(app);
               }};
  };
  const auto finish = [](App& app) {
    press(app, " ");
    for (int pupil = 0; pupil < 2; ++pupil) miss(app);
  };
  return {
      {"the table",
       deal_of(42),
       {},
       [](App& app) {
         give(app, {Action::round, Action::round, Action::round, Action::log});
       }},
      {"two people", deal_of(42), two, [](App& app) { press(app, "Q"); }},
      {"the end", deal_of(42), {}, [](App& app) { give(app, {Action::to_end}); }},
      {"a problem", deal_of(42), {}, [](App& app) { app.device().notices.problem("Something is wrong."); }},
      {"a covered hand", hands_game(), two, {}},
      {"a hand", hands_game(), two, [](App& app) { press(app, "\n"); }},
      {"a winning card", hands_game(), two, [](App& app) { press(app, "\n1\n"); }},
      {"the last card", game_of("QS\n9H", "", "strategy"), two, [](App& app) { press(app, "\n1\n"); }},
      {"a sum", deal_of(1, "addition"), two,
       [](App& app) {
         give(app, {Action::practice, Action::battle});
       }},
      {"a sum that is typed", deal_of(1, "addition"), two,
       [](App& app) {
         give(app, {Action::practice});
         press(app, " 23");
       }},
      {"a choice", deal_of(1), two,
       [](App& app) {
         give(app, {Action::practice, Action::battle});
       }},
      {"an explanation", deal_of(1, "addition"), two,
       [](App& app) {
         give(app, {Action::practice, Action::battle});
         miss_twice(app);
       }},
      lesson("a lesson", Topic::bigger, [](App& /*app*/) {}),
      lesson("a lesson's choice", Topic::bigger, [](App& app) { press(app, " "); }),
      lesson("a lesson's explanation", Topic::add_10,
             [](App& app) {
               press(app, " ");
               miss_twice(app);
             }),
      lesson("a lesson's copying", Topic::add_10, [](App& app) { press(app, " 999\n999\n\n"); }),
      lesson("a pupil's path", Topic::add_10,
             [=](App& app) {
               finish(app);
               press(app, " ");
               use(app, "my-stars/1");
             }),
      lesson("a lesson's last result", Topic::add_10, finish),
      lesson("a lesson's stars", Topic::add_10,
             [=](App& app) {
               finish(app);
               press(app, " ");
             }),
      lesson("stopping a lesson", Topic::add_10, dismiss)};
}

std::vector<Way> ways_to_dialogs() {
  std::vector<Way> ways;
  const auto add = [&](Action action, const std::vector<const char*>& uses = {},
                       const char* first_tap = nullptr) {
    ways.push_back({std::string{info_of(action).id} + (uses.empty() ? "" : std::string{" "} + uses.back()),
                    deal_of(42, "addition"),
                    {"Ann", "Ben"},
                    [=](App& app) {
                      give(app, {Action::round});
                      const Rules ours = rules_of("addition").named(Name{"Ours"});
                      app.device().shelf.put(ours);
                      change_rules(app, ours);
                      app.library().save_as(app.device().surroundings.folders.home / "ours.war");
                      give(app, {Action::escape, action});
                      for (const char* const id : uses) use(app, id);
                      if (action == Action::unfinished_games)
                        REQUIRE(eventually([&] { return !app.screen().form->working; }));
                    },
                    first_tap});
  };
  for (const Action action :
       {Action::new_game, Action::numbered_deal, Action::open, Action::unfinished_games, Action::link,
        Action::players, Action::house_rules, Action::odds, Action::preferences, Action::how_to_play,
        Action::about, Action::lesson, Action::classroom, Action::pupil_mode, Action::menu, Action::transfer,
        Action::ladder, Action::calendar})
    add(action);
  for (const char* const id : {"sitter/2", "picture/1"}) add(Action::new_game, {"players", id});
  add(Action::new_game, {"game/4"});
  add(Action::new_game, {"players", "seats/3"});
  for (const char* const id : {"change", "delete", "join", "page/3"}) add(Action::players, {id});
  for (const char* const id : {"page/1", "page/2", "page/3"}) add(Action::menu, {id});
  for (const char* const id : {"page/1", "page/2", "tick-all", "bring-in"}) add(Action::classroom, {id});
  add(Action::classroom, {"bring-in", "paste"});
  add(Action::classroom, {"page/1", "link"});
  add(Action::save_as, {"accept"});
  add(Action::house_rules, {}, "rules");
  const auto lock = [](App& app) {
    app.school().enter_pupil_mode("1234");
    app.tick(morning);
  };
  const auto drop = [](const char* file) {
    return [=](App& app) { app.execute({Action::open_files, Paths{fixture(file)}}); };
  };
  const auto review = [](App& app) {
    while (!match_of(app).over()) press(app, can(app, Action::uncover) ? "\n" : "1");
    press(app, "R");
    REQUIRE(eventually([&] { return !app.screen().form.value().working; }));
  };
  ways.push_back({"pupil mode", deal_of(1), {"Ann", "Ben"}, lock});
  ways.push_back({"the way out", deal_of(1), {"Ann", "Ben"}, lock, "teacher"});
  ways.push_back({"strangers", deal_of(1), {"Sam Lee"}, drop("inputs/merging/sam1.warresults")});
  ways.push_back({"a failure", deal_of(1), {}, drop("fuzz/run")});

  ways.push_back({"a hint that costs", deal_of(1), {"Ann"}, [](App& app) {
                    give(app, {Action::daily_deal, Action::battle});
                    REQUIRE(in_time(app, morning, [&] { return !match_of(app).awaits_computer(); }));
                    give(app, {Action::hint});
                    REQUIRE(app.prompt() == Prompt::hint);
                  }});
  ways.push_back({"the review", hands_game(), {"Ann", "Ben"}, review});
  return ways;
}

/// The other device at a table, which stays as long as the way does.
struct Neighbour {
  std::optional<Voice> voice;
};

std::vector<Way> ways_to_tables(LocalServer& server) {
  const auto way = [&](const char* name, const std::function<void(App&, Neighbour&)>& more) {
    return Way{name,
               deal_of(1, "strategy"),
               {"Ann"},
               [&server, more, other = std::make_shared<Neighbour>()](App& app) {
                 server.hold(false);
                 server.pass(std::chrono::seconds{10});  // or there would be too many tables
                 app.device().surroundings.network = &server;
                 more(app, *other);
                 app.tick(app.device().now);
                 server.hold(true);  // so that only the presses change the screen
               }};
  };
  const auto knock = [&server](App& app, Neighbour& other) {
    invite(app);
    enter(app, "server", "war.example");
    other.voice.emplace(server, wire::Knock{visit_of(app).code(), new_token(), Name{"Ben"}});
  };
  const auto playing = [=](Action action) {
    return [=](App& app, Neighbour& other) {
      knock(app, other);
      app.tick(app.device().now);
      use(app, "let-in/1");
      app.tick(app.device().now);
      other.voice.reset();
      give(app, {action});
    };
  };
  return {way("where to host", [](App& app, Neighbour& /*other*/) { invite(app); }),
          way("joining", [](App& app, Neighbour& /*other*/) { give(app, {Action::join}); }),
          way("a guest's name",
              [](App& app, Neighbour& /*other*/) { app.accept_invitation("war.example/?room=KXMTRB"); }),
          way("a guest's picture",
              [](App& app, Neighbour& /*other*/) {
                app.accept_invitation("war.example/?room=KXMTRB");
                use(app, "picture");
              }),
          way("a knock", knock),
          way("a shared table", playing(Action::escape)),
          way("its seats", playing(Action::table)),
          way("its cheers", playing(Action::cheer))};
}

std::vector<Way> ways_to_classes(LocalServer& server) {
  const auto way = [&](const char* name, bool teaches,
                       const std::function<void(App & teacher, App & pupil, const Deed& talk)>& more) {
    return Way{name,
               deal_of(1),
               {"Ann"},
               [&server, teaches, more, other = std::make_shared<std::optional<Station>>()](App& app) {
                 server.hold(false);
                 server.pass(std::chrono::seconds{10});
                 app.device().surroundings.network = &server;
                 App& far = *other->emplace(server).app;
                 App& teacher = teaches ? app : far;
                 App& pupil = teaches ? far : app;
                 const Deed talk = [&] {
                   for (int turn = 0; turn < 5; ++turn) {
                     for (App* const one : {&teacher, &pupil}) one->tick(one->device().now);
                   }
                 };
                 teacher.device().household.set_level(
                     std::array{teacher.device().household.find_or_add(Name{"Ann"}).id()},
                     MathsLevel{Topic::add_10});
                 teacher.device().preferences.lesson_questions = 1;
                 open_class(teacher);
                 talk();
                 pupil.accept_invitation(link_of(teacher));
                 talk();
                 more(teacher, pupil, talk);
                 server.hold(true);
               }};
  };
  const auto seated = [](const std::function<void(App & teacher, App & pupil)>& more) {
    return [more](App& teacher, App& pupil, const Deed& talk) {
      tap_name(pupil, "Ann");
      talk();
      more(teacher, pupil);
      talk();
    };
  };
  const auto presses = [=](const char* id) {
    return seated([id](App& teacher, App& /*pupil*/) { use(teacher, id); });
  };
  return {
      way("an open class", true, presses("lock")),
      way("pairing it", true, presses("pair")),
      way("its board", true, presses("board")),
      way("its links", true, presses("links")),
      way("closing it", true, presses("close")),
      way("one of its pupils", true,
          seated([](App& teacher, App& /*pupil*/) { use(teacher, tile_of(teacher, "Ann")); })),
      way("its names", false, [](App& /*teacher*/, App& /*pupil*/, const Deed& /*talk*/) {}),
      way("stopping its lesson", false, seated([](App& /*teacher*/, App& pupil) { dismiss(pupil); })),
      way("its lesson's end", false, seated([](App& /*teacher*/, App& pupil) { Pupils{pupil}.finish(); }))};
}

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

void go(Screenless& window, const Way& way) {
  window.start(way.game, way.names, way.prepare);
  if (way.first_tap != nullptr) window.tap(way.first_tap);
}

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
    const std::vector<Command> first = window.tap_at(centre_of(node.box));
    const int popups = compat::open_popups();
    const std::vector<Command> second = window.tap_at(centre_of(node.box) + Point{0, 1});
    INFO(way.name, ": ", node.control.id.text());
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
    for (const auto& ways :
         {ways_to_play(), ways_to_dialogs(), ways_to_tables(server), ways_to_classes(server)}) {
      for (const Way& way : ways) pressed += press_each_twice(window, way);
    }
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
  for (const auto& ways :
       {ways_to_play(), ways_to_dialogs(), ways_to_tables(server), ways_to_classes(server)}) {
    for (const Way& way : ways) {
      for (const Key key : {Key::enter, Key::space, key_of('1')}) {
        go(window, way);
        const std::vector<Command> first = window.hit(key);
        const std::vector<Command> second = window.hit(key);
        const auto is_typing = [](const Command& command) {
          const Use* const use = std::get_if<Use>(&command.argument);
          return use != nullptr && std::holds_alternative<std::string>(use->value);
        };
        const bool may_repeat = second == first && !first.empty() &&
                                (first[0].action == Action::battle || first[0].action == Action::type);
        INFO(way.name, ": ", to_string(Shortcut{key}));
        CHECK((may_repeat || std::ranges::all_of(second, is_typing)));
      }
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
  CHECK(match_of(window.app()).occasion().marks[Seat::one] == Marks{1, 1});
  CHECK(match_of(window.app()).over());
}

TEST_CASE("a press counts again after four tenths of a second, or at once somewhere else") {
  Screenless window{phone_size, Pointing::touch};
  const auto start = [&] { window.start(hands_game(), {"Ann", "Ben"}); };
  start();
  const Point place = centre_of(window.box_of("uncover"));
  window.tap_at(place);
  window.wait(Seconds{1});
  CHECK(window.tap_at(place).at(0).action == Action::lay);

  // A child's second tap is seldom just where the first was, and there may be a third.
  start();
  window.tap_at(place);
  for (const float way : {30.0F, -10.0F}) CHECK(window.tap_at(place + Point{way, 0}).empty());
  CHECK(window.tap_at(centre_of(window.box_of("card/1"))).size() == 1);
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

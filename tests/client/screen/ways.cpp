#include "ways.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "../tables/school.hpp"
#include "../tables/voice.hpp"
#include "screenless.hpp"

namespace war::test {
namespace {

void miss_twice(App& app) { press(app, "999\n999\n"); }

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
      {"the last battle",
       deal_of(42),
       {},
       [](App& app) {
         give(app, {Action::to_end, Action::hide_result});
       }},
      {"four seats", deal_of(3, "classic", 4), {}, [](App& app) { give(app, {Action::round}); }},
      {"the end for four", deal_of(3, "trunks", 4), two, [](App& app) { give(app, {Action::to_end}); }},
      {"a war",
       game_of("5S 2S 3S 7S 4C 6C\n5H 2H AH 8H 9C 9D"),
       {},
       [](App& app) { give(app, {Action::battle}); }},
      {"somebody is out", game_of("2S\nKS 5S 6S\n3S 9S 8S"), two, [](App& app) { press(app, " "); }},
      {"a problem", deal_of(42), {}, [](App& app) { app.context().notices.problem("Something is wrong."); }},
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
      lesson("stopping a lesson", Topic::add_10, dismiss),
      {"a lesson for two", deal_of(1), two,
       [](App& app) {
         give(app, {Action::lesson});
         for (const char* const name : {"Ann", "Ben"}) use(app, tile_of(app, name));
         for (const char* const id : {"level", "level-of/2"}) choose(app, id, "Times tables");
       }},
      {"carrying on",
       deal_of(1),
       {"Ann"},
       [](App& app) {
         for (int time = 0; time < 2; ++time) {
           give(app, {Action::lesson});
           choose(app, "level", "Adding within 10");
           use(app, "start");
           if (time > 0) return;
           press(app, " ");
           miss(app);
           dismiss(app);
           for (const char* const id : {"stop", "close"}) use(app, id);
         }
       }},
      {"stopping before a level is found", deal_of(1), {"Ann"}, [](App& app) {
         give(app, {Action::lesson});
         use(app, "start");
         press(app, " ");
         miss(app);
         dismiss(app);
         use(app, "stop");
       }}};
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
                      app.context().house_rules.put(ours);
                      change_rules(app, ours);
                      app.saved_games().save_as(app.context().platform.folders.home / "ours.war");
                      give(app, {Action::escape, action});
                      for (const char* const id : uses) use(app, id);
                      if (action == Action::open || action == Action::new_game)
                        REQUIRE(eventually([&] { return !app.screen().form->working; }));
                    },
                    first_tap});
  };
  for (const Action action :
       {Action::new_game, Action::numbered_deal, Action::open, Action::backup, Action::link, Action::players,
        Action::house_rules, Action::odds, Action::preferences, Action::how_to_play, Action::about,
        Action::lesson, Action::classroom, Action::pupil_mode, Action::menu, Action::transfer, Action::ladder,
        Action::calendar, Action::language})
    add(action);
  for (const char* const id :
       {"player-at/2", "add-player", "game/0", "game/3", "game/4", "games/maths", "games/house"})
    add(Action::new_game, {id});
  add(Action::new_game, {"player-at/1", "picture"});
  add(Action::new_game, {"options", "number"});
  ways.push_back({"head start", deal_of(42), {"Ann", "Ben"}, [](App& app) {
                    give(app, {Action::new_game});
                    for (const char* const id : {"options", "aces/4"}) {
                      REQUIRE(eventually([&] { return !app.screen().form->working; }));
                      use(app, id);
                    }
                    REQUIRE(eventually([&] { return !app.screen().form->working; }));
                  }});
  add(Action::new_game, {"add-player", "computer", "add-player", "computer"});
  add(Action::new_game, {"game/4", "add-player", "computer", "level/hard"});
  add(Action::new_game, {"game/4", "add-player", "computer", "options"});
  add(Action::how_to_play, {"page/1"});
  add(Action::open, {"file"});
  add(Action::about, {"licences"});
  add(Action::menu, {"page/3", "teachers"});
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
  ways.push_back(
      {"a class list", deal_of(1), {"Tamsin Orrell"}, drop("inputs/class-lists/canvas-points-row.csv")});
  ways.push_back(
      {"a class list in Ukrainian", deal_of(1), {}, drop("inputs/class-lists/ukraine-pib-uchnia.csv")});
  ways.push_back({"a failure", deal_of(1), {}, drop("fuzz/run")});

  ways.push_back({"a hint that costs", deal_of(1), {"Ann"}, [](App& app) {
                    give(app, {Action::daily_deal, Action::battle});
                    REQUIRE(in_time(app, morning, [&] { return !match_of(app).awaits_computer(); }));
                    give(app, {Action::hint});
                    REQUIRE(app.dialog_id() == DialogId::forfeit);
                  }});
  ways.push_back({"the review", hands_game(), {"Ann", "Ben"}, review});
  return ways;
}

/// The other device at a table, which stays as long as the way does.
struct Neighbour {
  std::optional<Voice> voice;
};

void miss_a_game(LocalServer& server, App& app, Neighbour& other) {
  wire::Setup setup = setup_of(rules_of("classic", "round_limit=1"), "hg", 42);
  setup.seats[0].name = Name{"Ben"};
  Voice& host = other.voice.emplace(server, wire::Open{new_token(), setup});
  const TableCode code = host.last<wire::Table>().code;
  knock_at(app, code, "Ann");
  host.let_in();
  app.tick(app.context().now);
  app.remote_tables().step_away();
  server.deliver();
  host.ask(wire::TableAction::hand_over, Seat::two);
  host.play(Seat::one);
  host.ask(wire::TableAction::again);
  app.remote_tables().carry_on(code);
}

std::vector<Way> ways_to_tables(LocalServer& server) {
  const auto way = [&](const char* name, const std::function<void(App&, Neighbour&)>& more) {
    return Way{name,
               deal_of(1, "strategy"),
               {"Ann"},
               [&server, more, other = std::make_shared<Neighbour>()](App& app) {
                 server.hold(false);
                 server.pass(std::chrono::seconds{10});  // or there would be too many tables
                 app.context().platform.network = &server;
                 more(app, *other);
                 app.tick(app.context().now);
                 server.hold(true);  // so that only the presses change the screen
               }};
  };
  const auto knock = [&server](App& app, Neighbour& other) {
    invite(app);
    enter(app, "server", "war.example");
    other.voice.emplace(server, wire::Knock{client_of(app).code(), new_token(), Name{"Ben"}});
  };
  const auto playing = [=](Action action) {
    return [=](App& app, Neighbour& other) {
      knock(app, other);
      app.tick(app.context().now);
      use(app, "let-in/1");
      app.tick(app.context().now);
      other.voice.reset();
      give(app, {action});
    };
  };
  return {way("where to host", [](App& app, Neighbour& /*other*/) { invite(app); }),
          way("joining", [](App& app, Neighbour& /*other*/) { give(app, {Action::join}); }),
          way("a guest's name",
              [&server](App& app, Neighbour& /*other*/) {
                server.hold(true);  // or it would say that there is no such table
                app.accept_invitation("war.example/?room=KXMTRB");
              }),
          way("a guest's picture",
              [](App& app, Neighbour& /*other*/) {
                app.accept_invitation("war.example/?room=KXMTRB");
                use(app, "picture");
              }),
          way("a wrong code",
              [](App& app, Neighbour& /*other*/) { app.accept_invitation("war.example/?room=KXMTRB"); }),
          way("a missed game", [&server](App& app, Neighbour& other) { miss_a_game(server, app, other); }),
          way("a knock", knock),
          way("a shared table", playing(Action::escape)),
          way("a long wait",
              [&server, knock](App& app, Neighbour& other) {
                knock(app, other);
                app.tick(app.context().now);
                use(app, "let-in/1");
                app.tick(app.context().now);
                // The deal is secret, so either may lead.
                if (const auto state = other.voice->last<wire::State>(); state.turn == Seat::two)
                  other.voice->play(Seat::two, state.views.at(0).seats.at(1).hand.at(0));
                server.pass(std::chrono::seconds{45});
              }),
          way("its seats", playing(Action::table)),
          way("its cheers", playing(Action::cheer))};
}

std::vector<Way> ways_to_classes(LocalServer& server) {
  const auto way = [&](const char* name, bool teaches,
                       const std::function<void(App & teacher, App & pupil, const Callback& talk)>& more) {
    return Way{name,
               deal_of(1),
               {"Ann"},
               [&server, teaches, more, other = std::make_shared<std::optional<Station>>()](App& app) {
                 server.hold(false);
                 server.pass(std::chrono::seconds{10});
                 app.context().platform.network = &server;
                 App& far = *other->emplace(server).app;
                 App& teacher = teaches ? app : far;
                 App& pupil = teaches ? far : app;
                 const Callback talk = [&] {
                   for (int turn = 0; turn < 5; ++turn) {
                     for (App* const one : {&teacher, &pupil}) one->tick(one->context().now);
                   }
                 };
                 teacher.context().household.set_level(
                     std::array{teacher.context().household.find_or_add(Name{"Ann"}).id()},
                     MathsLevel{Topic::add_10});
                 teacher.context().preferences.lesson_questions = 1;
                 open_class(teacher);
                 talk();
                 pupil.accept_invitation(link_of(teacher));
                 talk();
                 more(teacher, pupil, talk);
                 server.hold(true);
               }};
  };
  const auto seated = [](const std::function<void(App & teacher, App & pupil)>& more) {
    return [more](App& teacher, App& pupil, const Callback& talk) {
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
      way("freeing a name that has work", true,
          [](App& teacher, App& pupil, const Callback& talk) {
            tap_name(pupil, "Ann");
            talk();
            Pupils{pupil}.finish();
            talk();
            for (const ControlId& id : {tile_of(teacher, "Ann"), ControlId{"free"}}) use(teacher, id);
          }),
      way("confirming first names", true,
          [](App& teacher, App& /*pupil*/, const Callback& /*talk*/) {
            teacher.context().household.add(Name{"Nagy Anna"});
            live_of(teacher).read_roll();
            use(teacher, "first-names");
          }),
      way("its names", false, [](App& /*teacher*/, App& /*pupil*/, const Callback& /*talk*/) {}),
      way("two of one name", false,
          [](App& teacher, App& /*pupil*/, const Callback& talk) {
            Household& household = teacher.context().household;
            for (const char* const name : {"Sam Lee", "Sam Orr"})
              household.set_first_names({{household.add(Name{name}).id(), Name{"Sam"}}});
            live_of(teacher).read_roll();
            talk();
          }),
      way("stopping its lesson", false, seated([](App& /*teacher*/, App& pupil) { dismiss(pupil); })),
      way("its lesson's end", false, seated([](App& /*teacher*/, App& pupil) { Pupils{pupil}.finish(); }))};
}

}  // namespace

void begin_lesson(App& app, Topic topic, int questions) {
  app.school().begin(std::array{match_of(app).player(Seat::one).id(), match_of(app).player(Seat::two).id()},
                     {.levels = {2, MathsLevel{topic}}, .questions = questions});
}

Game hands_game() { return game_of("QS 2C 7H\n9H JD KD", "", "strategy"); }

std::vector<Way> every_way(LocalServer& server) {
  std::vector<Way> all;
  for (const auto& ways :
       {ways_to_play(), ways_to_dialogs(), ways_to_tables(server), ways_to_classes(server)})
    all.insert(all.end(), ways.begin(), ways.end());
  return all;
}

std::vector<Way> ways_to_walk(LocalServer& server) {
  const auto step = static_cast<std::size_t>(std::max(from_environment("WAR_PRESS_EVERY", 1), 1));
  const std::vector<Way> all = every_way(server);
  std::vector<Way> ways;
  for (std::size_t place = 0; place < all.size(); place += step) ways.push_back(all[place]);
  return ways;
}

void go(Screenless& window, const Way& way) {
  window.start(way.game, way.names, way.prepare);
  if (way.first_tap != nullptr) window.tap(way.first_tap);
}

}  // namespace war::test

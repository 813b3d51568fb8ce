// The pictures in docs/images.
#include <doctest/doctest.h>

#include "../client/screen/ways.hpp"
#include "../client/tables/school.hpp"
#include "camera.hpp"

namespace war::test {
namespace {

constexpr std::array class_names{"Ada", "Ben", "Cy", "Di", "Eli", "Flo", "Gus", "Hal"};

/// Each sits a lesson, with a few more mistakes than the one before.
void teach_class(App& app) {
  for (int place = 0; const char* const name : class_names) {
    const MathsLevel level{place % 2 == 0 ? Topic::add_10 : Topic::add_20};
    Household& household = app.context().household;
    household.set_level(std::array{household.find_or_add(Name{name}).id()}, level);
    Pupils{app}.sit({name}, level, 12, place++);
    dismiss(app);
  }
}

/// The teacher's screen, while most of the class are part of the way through.
void hold_live_class(App& teacher, LocalServer& server, std::list<Station>& devices) {
  teacher.context().platform.network = &server;
  Household& household = teacher.context().household;
  for (const char* const name : class_names)
    household.set_level(std::array{household.find_or_add(Name{name}).id()}, MathsLevel{Topic::add_10});
  open_class(teacher);
  const auto talk = [&](App& pupil) {
    for (int turn = 0; turn < 5; ++turn) {
      for (App* const one : {&teacher, &pupil}) one->tick(one->context().now + Seconds{0.02});
    }
  };
  talk(teacher);
  for (int place = 0; place < 6; ++place) {
    App& pupil = *devices.emplace_back(server).app;
    pupil.accept_invitation(link_of(teacher));
    talk(pupil);
    tap_name(pupil, class_names.at(place));
    talk(pupil);
    for (int question = 0; question < 4 + place; ++question) {
      press(pupil, " ");
      press(pupil, (place == 2 ? "999\n" : "") + keys_to_answer(pupil));
      talk(pupil);
    }
  }
}

std::vector<Way> ways_to_pictures(LocalServer& server, std::list<Station>& devices) {
  const auto dialog = [](const char* name, Action action) {
    return Way{name, deal_of(42), {"Ann"}, [action](App& app) {
                 give(app, {action});
                 REQUIRE(in_time(app, morning, [&] { return !app.screen().form->working; }));
               }};
  };
  Way table = way_to_round("table", "classic", 2, 41, captures_an_ace);
  table.prepare = [before = table.prepare](App& app) {
    before(app);
    give(app, {Action::round});
  };
  return {table,
          {"result", deal_of(42), {"Ann"}, [](App& app) { give(app, {Action::to_end}); }},
          {"strategy",
           deal_of(11, "strategy"),
           {"Ann"},
           [](App& app) {
             play_cards(app, 8);
             give(app, {Action::hint});
             REQUIRE(in_time(app, morning, [&] { return app.screen().game->hand->hinted.has_value(); }));
           }},
          {"practice",
           deal_of(1, "addition"),
           {"Ann"},
           [](App& app) {
             give(app, {Action::practice, Action::battle});
             press(app, "2");
           }},
          {"lesson",
           deal_of(1),
           {"Ann", "Ben"},
           [](App& app) {
             begin_lesson(app, Topic::add_10, 10);
             press(app, " 999\n999\n");
           }},
          {"class",
           deal_of(1),
           {"Ada"},
           [](App& app) {
             teach_class(app);
             give(app, {Action::classroom});
             REQUIRE(in_time(app, morning, [&] { return !app.screen().form->working; }));
           }},
          {"live-class", deal_of(1), {"Ada"}, [&](App& app) { hold_live_class(app, server, devices); }},
          {"invitation",
           deal_of(1),
           {"Ann"},
           [&server](App& app) {
             app.context().platform.network = &server;
             invite(app);
             enter(app, "server", "war.example");
           }},
          dialog("new-game", Action::new_game),
          dialog("house-rules", Action::house_rules),
          dialog("odds", Action::odds),
          dialog("ladder", Action::ladder),
          dialog("calendar", Action::calendar)};
}

}  // namespace

TEST_CASE("manual") {
  Camera camera;
  LocalServer server;
  std::list<Station> devices;
  Screenless window{{1024, 720}, Pointing::mouse, 1, &camera};
  for (const Way& way : ways_to_pictures(server, devices)) {
    if (!is_wanted("manual/" + way.name)) continue;
    go(window, way);
    camera.save("manual/" + way.name);
  }
  if (!is_wanted("manual/war")) return;
  window.resize({800, 500});
  go(window, way_to_round("war", "classic", 2, 41, captures_an_ace));
  window.app().context().preferences.reduced_motion = false;
  window.hit(Key::right);
  camera.film(window, "manual/war", 84, 1);
}

}  // namespace war::test

// What all the dialogs have in common.
#include <doctest/doctest.h>

#include "ways.hpp"

namespace war::test {
namespace {

constexpr Point usual_window{1024, 720};

/// Of the first words in the dialog on top.
float top_of_dialog(const Screenless& window) {
  return std::ranges::find(window.controls().texts(), 1, &DrawnText::layer)->box.low.y;
}

bool scrolls(Screenless& window) {
  const float before = top_of_dialog(window);
  window.send({KeyPressed{{}, ImGuiKey_PageDown}});
  window.wait(Seconds{1});
  return top_of_dialog(window) != before;
}

}  // namespace

TEST_CASE("no dialog scrolls in the usual window, other than inside a list") {
  Screenless window{usual_window};
  for (const char* const tag : {"en", "de", "uk"}) {
    BuiltInLanguages source{{tag}};
    window.take_languages_from(source);
    LocalServer server;
    for (const Way& way : ways_to_walk(server)) {
      window.start(way.game, way.names, way.prepare);
      if (window.app().dialog_id() != DialogId::none)
        CHECK_FALSE_MESSAGE(scrolls(window), std::string{tag}, ": ", way.name);
    }
    window.start(deal_of(1));
  }
}

TEST_CASE("a dialog that is taller than the window opens at its title, and scrolls") {
  Screenless window{{700, 490}};
  window.start(deal_of(42));
  window.send({KeyPressed{{.key = key_of('H'), .ctrl = true}, {}}});
  window.wait(Seconds{1});
  CHECK(top_of_dialog(window) > 0);
  CHECK(scrolls(window));
}

TEST_CASE("Enter deals after a click, and after the keys have chosen a game") {
  Screenless window{usual_window};
  window.start(deal_of(1), {}, [](App& app) { give(app, {Action::new_game}); });
  SUBCASE("by the mouse") {
    for (const char* const id : {"length/1", "game/1"}) window.tap(id);
  }
  SUBCASE("by the keys") {
    window.hit(Key::right);
    window.type("\n");
    CHECK(window.app().dialog_id() == DialogId::new_game);
  }
  window.type("\n");
  CHECK(window.app().dialog_id() == DialogId::none);
  CHECK(match_of(window.app()).rules() == rules_of("two-card"));
}

TEST_CASE("nothing in New game moves when another game is chosen") {
  Screenless window{usual_window};
  window.start(deal_of(1), {}, [](App& app) { give(app, {Action::new_game}); });
  const Box deal = window.box_of("deal");
  for (const char* const id : {"game/3", "game/4", "game/0"}) {
    window.tap(id);
    CHECK(window.box_of("deal") == deal);
  }
}

TEST_CASE("the pictures to choose from are all of one size") {
  for (const Point size : {usual_window, Point{412, 915}}) {
    Screenless window{size};
    window.start(deal_of(1), {"Ann"}, [](App& app) {
      give(app, {Action::players});
      use(app, "change");
    });
    CHECK(size_of(window.box_of("picture/1")) ==
          size_of(window.box_of(ControlId{"picture"} / static_cast<int>(last_free_mascot))));
  }
}

}  // namespace war::test

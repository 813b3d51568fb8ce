// The controls that the window draws do what they say.
#include <doctest/doctest.h>

#include "../app/pupils.hpp"
#include "screenless.hpp"

namespace war::test {

TEST_CASE("the menu bar and its submenus choose a variant") {
  Screenless window;
  window.start(deal_of(42));
  window.tap("menu/variant");
  CHECK(window.controls().with("variants/0/0")->control.on);
  window.tap("variants/1");
  const Phrase title = window.controls().with("variants/1/0")->control.name;
  window.tap("variants/1/0");
  CHECK(match_of(window.app()).rules().title() == title);
}

TEST_CASE("About opens at once from the bar, and has the licences behind a button") {
  Screenless window;
  window.start(deal_of(42));
  window.tap("menu/about");
  CHECK(shows(window, "contributors"));
  CHECK_FALSE(shows(window, "cereal"));
  window.tap("licences");
  CHECK(shows(window, "cereal"));
}

TEST_CASE("on a phone the menu is folded, and a dialog covers all else") {
  Screenless window{phone_size, Pointing::touch};
  window.start(deal_of(42));
  CHECK(window.controls().with("menu/game") == nullptr);
  window.tap("pile/1");
  window.tap("menu");
  CHECK(window.controls().with("pile/1") == nullptr);
  for (const char* const id : {"page/2", "to_end"}) window.tap(id);
  CHECK(rounds_of(window.app()) == 127);
}

TEST_CASE("the timeline and the log go back to a round") {
  Screenless window;
  window.start(deal_of(42), {}, [](App& app) {
    give(app, {Action::to_end, Action::hide_result, Action::log});
  });
  const Box plot = window.box_of("plot");
  window.send({MouseMoved{centre_of(plot)}, ButtonChanged{true}, MouseMoved{plot.low}});
  CHECK(rounds_of(window.app()) == 0);
  window.send({MouseMoved{plot.high}, ButtonChanged{false}});
  CHECK(rounds_of(window.app()) == 127);
  window.wait(Seconds{1});
  for (const char* const id : {"step/to_deal", "round/3", "step/back"}) window.tap(id);
  CHECK(rounds_of(window.app()) == 2);
}

TEST_CASE("a notice covers no control, however long it is") {
  const auto do_overlap = [](Box one, Box other) {
    return one.low.x < other.high.x && other.low.x < one.high.x && one.low.y < other.high.y &&
           other.low.y < one.high.y;
  };
  for (const Point size : {Point{360, 640}, {844, 390}, desk_size}) {
    Screenless window{size, Pointing::touch};
    for (const char* const words : {"Disk full.",
                                    "Disk full, so this game cannot be kept. It stays in memory, and War "
                                    "will try to write it again every two seconds."}) {
      window.start(deal_of(42), {"Ann", "Ben"});
      const std::size_t controls = window.controls().nodes().size();
      window.app().context().notices.problem(words);
      window.wait(Seconds{60});
      const std::vector<DrawnText>& texts = window.controls().texts();
      const auto line =
          std::ranges::find_if(texts, [](const DrawnText& text) { return text.text.starts_with("Disk"); });
      REQUIRE(line != texts.end());
      CHECK(window.controls().nodes().size() == controls + 1);
      for (const ControlNode& node : window.controls().nodes())
        CHECK_FALSE_MESSAGE(do_overlap(node.box, line->box), node.control.id.text());
      window.tap("notice");
      CHECK_FALSE(shows(window, "Disk"));
    }
  }
}

TEST_CASE("news fades by itself, though not while a dialog hides it") {
  Screenless window;
  window.start(deal_of(42), {}, [](App& app) {
    app.context().preferences.reduced_motion = false;
    app.context().notices.news("Good news.");
    give(app, {Action::about});
  });
  window.wait(Seconds{60});
  window.hit(Key::escape);
  window.wait(Seconds{3});
  CHECK(shows(window, "Good news."));
  window.wait(Seconds{3});
  CHECK_FALSE(shows(window, "Good news."));
  window.wait(Seconds{1});
  CHECK(window.is_still());
}

TEST_CASE("practice takes typed answers and the number pad") {
  Screenless window;
  window.start(deal_of(1, "addition"), {}, [](App& app) { give(app, {Action::practice}); });
  window.type(" 22\n");  // 10 + 13
  for (const char* const id : {"key/2", "key/4", "key/back", "key/3", "key/enter"}) window.tap(id);
  CHECK(rounds_of(window.app()) == 1);
  CHECK(match_of(window.app()).match_info().marks[Seat::one] == Marks{1, 0});
}

TEST_CASE(
    "fields, lists that drop down, sliders and ticks reach their dialog, and the keys begin where they "
    "should") {
  Screenless window;
  window.start(deal_of(1), {}, [](App& app) { give(app, {Action::house_rules}); });
  CHECK(window.controls().focused()->control.id == ControlId{"save"});
  for (const char* const id : {"wins", "wins/1", "face_up", "name"}) window.tap(id);
  window.type("OURS\n");
  CHECK(match_of(window.app()).rules() == rules_of("classic", "wins=low face_up=2").named(Name{"OURS"}));

  give(window.app(), {Action::players});
  window.wait(Seconds{1});
  window.type("AL\nBO\n");
  CHECK(window.app().context().household.list().players().size() == 3);
  window.hit(Key::escape);

  give(window.app(), {Action::preferences});
  window.wait(Seconds{1});
  window.tap("four-colours");
  CHECK(window.app().context().preferences.four_colours);
}

TEST_CASE("a small dialog's buttons stay on a phone's screen, however wide they are together") {
  const Point size{320, 640};
  Screenless window{size, Pointing::touch};
  window.start(deal_of(42), {"Ann"}, [](App& app) {
    app.school().offer_lesson(LessonPlan{.levels = {MathsLevel{}}, .questions = 1});
    Pupils{app}.sit({"Ann"}, MathsLevel{}, 1);
    dismiss(app);
  });
  REQUIRE(window.app().dialog_id() == DialogId::unsaved_results);
  for (const char* const id : {"save", "leave", "close"}) CHECK(window.box_of(id).high.x < size.x);
}

TEST_CASE("a teacher sets a level, and leaves the computer to a pupil") {
  Screenless window{phone_size, Pointing::touch};
  window.start(deal_of(42), {"Ann", "Ben"}, [](App& app) {
    app.context().preferences.lesson_questions = 1;
    app.context().preferences.pin = "1234";
    give(app, {Action::classroom});
  });
  App& app = window.app();
  for (const char* const id : {"tick-all", "level", "level/0", "set", "page/1", "pupil-mode", "start"})
    window.tap(id);
  window.type("\n");
  CHECK(app.dialog_id() == DialogId::pupil);
  window.tap(tile_of(app, "Ben"));
  window.tap("pile/1");
  // One of the two is right, at the first try or the second.
  window.tap("card/1");
  if (window.controls().with("choice/2") != nullptr) window.tap("choice/2");
  for (const char* const id : {"stars", "close", "teacher", "pin"}) window.tap(id);
  window.type("1234\n");
  CHECK(app.dialog_id() == DialogId::none);
  CHECK(answers_by(app, "Ben") == 1);
}

TEST_CASE("Escape closes a submenu and then its menu, though the pointer rests on its title") {
  Screenless window;
  window.start(deal_of(42));
  window.tap("menu/variant");
  window.tap("variants/1");
  for (const int layers : {2, 1}) {
    CHECK(window.controls().layers() == layers);
    window.hit(Key::escape);
  }
  CHECK(window.controls().layers() == 0);
}

TEST_CASE("a menu that a key opens begins at its first entry, wherever the pointer rests") {
  Screenless window;
  window.start(deal_of(42), {}, [](App& app) { give(app, {Action::round}); });
  window.tap("menu/play");
  const Point on_stop = centre_of(window.box_of("finish_now"));
  window.tap_at({1000, 500});
  window.send({MouseMoved{on_stop}});
  window.wait(Seconds{0.5});
  window.send({KeyPressed{{.key = key_of('P'), .alt = true}, std::nullopt}});
  window.wait(Seconds{0.5});
  REQUIRE(window.controls().layers() == 1);
  CHECK(window.hit(Key::enter) == std::vector<Command>{{Action::battle}});
}

TEST_CASE("news of a game stays out of the class screen, and out of a lesson") {
  Screenless window;
  window.start(deal_of(42), {"Ann"});
  window.app().context().notices.news("Kept", Notice::Topic::kept_games);
  give(window.app(), {Action::classroom});
  dismiss(window.app());
  REQUIRE(window.app().screen().notices.size() == 1);
  give(window.app(), {Action::lesson});
  use(window.app(), "start");
  CHECK(window.app().screen().notices.empty());
}

TEST_CASE("news that comes by itself is drawn on the class screen, with no key pressed") {
  Screenless window;
  window.start(deal_of(42), {"Ann"}, [](App& app) { give(app, {Action::classroom}); });
  const float top_before = window.box_of("find").low.y;
  window.app().context().notices.news(tr("Every device has now heard that the class is closed."));
  window.send({});
  CHECK(window.box_of("find").low.y > top_before);
}

}  // namespace war::test

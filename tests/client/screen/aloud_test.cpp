// Read aloud, with a voice that only notes what it is given, and what a screen reader can do.
#include <doctest/doctest.h>

#include <regex>

#include "../app/pupils.hpp"
#include "stand_ins.hpp"
#include "ways.hpp"
#include "window/accessible_nodes.hpp"

namespace war::test {
namespace {

void tick_for_ann(App& app) {
  give(app, {Action::players});
  for (const ControlId& id : {tile_of(app, "Ann"), ControlId{"change"}, ControlId{"read-aloud"},
                              ControlId{"done"}, ControlId{"close"}})
    use(app, id);
}

Question asked_in(Screenless& window) { return window.app().screen().lesson.value().quiz.value().question(); }

std::vector<AccessibleNode> nodes_of(Screenless& window) {
  return accessible_nodes_of(window.controls(), window.app().screen(),
                             window.app().command_for({Key::enter}, false))
      .items;
}

void go_being_read_to(Screenless& window, const Way& way) {
  window.read_to_everyone();
  window.start(way.game, way.names, way.prepare);
}

std::string what_is_said_again(Screenless& window) {
  static_cast<void>(window.voice().take());
  give(window.app(), {Action::say_again});
  window.wait(Seconds{0.1});
  return window.voice().take();
}

}  // namespace

TEST_CASE("a child who is read to hears each question, worked answer and result, and can hear it again") {
  Screenless window;
  SUBCASE("on a quick computer") {}
  SUBCASE("on a slow one") { window.slow_down(); }
  window.start(deal_of(1), {"Ann", "Ben"}, [](App& app) {
    tick_for_ann(app);
    begin_lesson(app, Topic::add_10);
  });
  CHECK(contains(window.voice().take(), "Adding within 10."));
  window.type(" ");
  const Question question = asked_in(window);
  const std::string sum = std::to_string(question.terms[0]) + " plus " + std::to_string(question.terms[1]);
  const std::string asked = "en: Ann: What is " + sum + "? Type the number, and then press Enter.\n";
  CHECK(window.voice().take() == asked);
  window.tap("say-again");
  CHECK(window.voice().take() == asked);
  window.tap("stop");
  CHECK(contains(window.voice().take(), "To go on, press “Carry on”."));
  window.tap("close");
  CHECK(window.voice().take() == asked);
  window.type("99\n99\n");
  CHECK(contains(window.voice().take(), "en: " + sum + " equals " + std::to_string(question.answer) + "."));
  window.type("\n" + std::to_string(question.answer));
  CHECK(contains(window.voice().take(), "Now type"));

  // Ben can read, so only her own result is said.
  window.type("\n");
  CHECK(window.voice().take() == "en: Now you have it. " + sum + " equals " +
                                     std::to_string(question.answer) + ". Wait for your turn.\n");
  CHECK(window.controls().with("say-again") == nullptr);
  // However quick he is, his answer does not cut hers short.
  window.type(std::to_string(asked_in(window).answer) + "\n");
  CHECK(window.voice().take().empty());
  window.voice().become(Voice::State::silent);
  window.wait(Seconds{0.5});
  CHECK(contains(window.voice().take(), "Ben takes"));
}

TEST_CASE("the first screen of a lesson's link speaks once its tick is set") {
  Screenless window;
  window.start(deal_of(1), {}, [](App& app) {
    app.school().offer_lesson(LessonPlan{.levels = {MathsLevel{Topic::add_10}}});
  });
  CHECK(window.voice().take().empty());
  window.tap("read-aloud");
  CHECK(contains(window.voice().take(), "Type your name."));
  window.tap("start");
  CHECK(contains(window.voice().take(), "ype your name first"));
}

TEST_CASE("the marks are read out with praise, and have a loudspeaker of their own") {
  Screenless window;
  window.start(deal_of(1), {"Ann", "Ben"}, [](App& app) {
    tick_for_ann(app);
    begin_lesson(app, Topic::add_10, 1);
    Pupils{app}.finish();
  });
  REQUIRE(window.app().dialog_id() == DialogId::lesson_over);
  CHECK(contains(window.voice().take(), "Ann: 1 of 1 right. Every one right!"));
  window.tap("say-again");
  CHECK(contains(window.voice().take(), "Ann: 1 of 1 right. Every one right!"));
}

TEST_CASE("sums are spoken in the chosen language, with words for its signs") {
  Screenless window;
  window.start(deal_of(1), {"Ann", "Ben"}, [](App& app) {
    tick_for_ann(app);
    choose_language(app, "de");
    begin_lesson(app, Topic::tables);
  });
  static_cast<void>(window.voice().take());
  window.type(" ");
  const Question question = asked_in(window);
  const std::string said = window.voice().take();
  CHECK(said.starts_with("de: "));
  CHECK(contains(said, std::to_string(question.terms[0]) + " mal " + std::to_string(question.terms[1])));
}

TEST_CASE("the time that the voice takes does not count against an answer") {
  const auto time_taken = [](bool is_read_to, bool in_a_lesson) {
    Screenless window;
    window.start(game_of("5 6 2 2\n2 3 2 2", "", "addition"), {"Ann", "Ben"}, [&](App& app) {
      if (is_read_to) tick_for_ann(app);
      in_a_lesson ? begin_lesson(app, Topic::add_10) : give(app, {Action::practice});
    });
    window.type(" ");
    window.wait(Seconds{20});
    window.voice().hush();
    window.wait(Seconds{0.1});
    window.wait(Seconds{6});
    window.hit(key_of('1'));
    window.hit(Key::enter);
    Household& household = window.app().context().household;
    return Seconds{
        household.workbooks().of_player(household.find_or_add(Name{"Ann"}).id()).entries().at(0).time};
  };
  for (const bool in_a_lesson : {true, false}) {
    CAPTURE(in_a_lesson);
    CHECK(time_taken(false, in_a_lesson) > Seconds{20});
    CHECK(time_taken(true, in_a_lesson) > Seconds{4});
    CHECK(time_taken(true, in_a_lesson) < Seconds{10});
  }
}

TEST_CASE("the clock runs until the voice has begun, and a voice that fails is reported") {
  Screenless window;
  window.start(deal_of(1), {"Ann", "Ben"}, [](App& app) {
    tick_for_ann(app);
    begin_lesson(app, Topic::add_10);
  });
  window.hit(Key::space);
  window.voice().become(Voice::State::starting);
  window.wait(Seconds{15});
  window.voice().become(Voice::State::failed);
  window.type("1\n");
  CHECK(has_notice(window.app(), "did not speak"));
  Household& household = window.app().context().household;
  CHECK(household.workbooks().of_player(household.find_or_add(Name{"Ann"}).id()).entries().at(0).time >
        Seconds{12});
}

TEST_CASE("a voice that may send its words away is given no name, on any screen") {
  LocalServer server;
  Screenless window;
  window.voice().be_remote();
  std::string all;
  for (const Way& way : every_way(server)) {
    go_being_read_to(window, way);
    all += window.voice().take() + what_is_said_again(window);
  }
  CHECK(contains(all, "Frog wins"));
  for (const char* const name : {"Ann", "Ben", "Sam", "Ours", "Tamsin", "KXMTRB"})
    CHECK_FALSE_MESSAGE(contains(all, name), std::string{name});
}

TEST_CASE("every screen says its own next step, which names a key or a control and fits the device") {
  const std::regex step{
      "(Pick|Type|Give|Paste|Wait|Please wait|Click|Tap|Then|Each (press|tap)|To go on|Enter "
      "shows)[^.]*\\.\n$"};
  const std::regex button{"(press|tap) “([^”]*)”"};
  for (const bool on_phone : {false, true}) {
    LocalServer server;
    Screenless window{on_phone ? phone_size : desk_size, on_phone ? Pointing::touch : Pointing::mouse};
    for (const Way& way : ways_to_walk(server)) {
      go_being_read_to(window, way);
      const std::string said = what_is_said_again(window);
      INFO(way.name, ": ", said);
      CHECK(std::regex_search(said, step));
      CHECK_FALSE(std::regex_search(
          said, std::regex{on_phone ? "Space|Enter|[Cc]lick|[Pp]ress|yellow" : "[Tt]ap |yellow"}));
      if (std::smatch named; std::regex_search(said, named, button))
        CHECK(std::ranges::any_of(nodes_of(window), [&](const AccessibleNode& node) {
          return node.role == Role::button && node.name.ends_with(named[2].str());
        }));
    }
  }
}

TEST_CASE("in Strategy War the computer does not lead until the last result has been said") {
  Screenless window;
  window.start(game_of("2S 3S 4S\n9H JH KH", "", "strategy"), {"Ann"}, tick_for_ann);
  const auto wait = [&] {
    for (int look = 0; look < 40; ++look) window.wait(Seconds{0.1});
  };
  window.voice().hush();
  wait();
  window.hit(key_of('1'));
  wait();
  CHECK(contains(window.voice().take(), "takes 2 cards"));
  wait();
  CHECK(match_of(window.app()).awaits_computer());
  CHECK(window.voice().take().empty());
  window.voice().hush();
  wait();
  CHECK(contains(window.voice().take(), "To beat"));
}

TEST_CASE("words that no press here has caused wait for the voice to finish") {
  Screenless window;
  window.start(deal_of(42), {"Ann"}, tick_for_ann);
  window.type(" ");
  static_cast<void>(window.voice().take());
  give(window.app(), {Action::battle});
  window.wait(Seconds{1});
  CHECK(window.voice().take().empty());
  window.voice().hush();
  window.wait(Seconds{1});
  CHECK(contains(window.voice().take(), "Round 2."));
}

TEST_CASE("an arrow key reads only the new card, and a card that takes the focus is selected") {
  Screenless window;
  window.start(hands_game(), {"Ann"}, tick_for_ann);
  static_cast<void>(window.voice().take());
  window.send({ControlAsked{"card/2", ControlAsked::Wish::focus}});
  CHECK(window.voice().take() == "en: 7 of hearts.\n");
  window.hit(Key::right);
  CHECK(window.voice().take() == "en: queen of spades.\n");
  const std::vector<AccessibleNode> nodes = nodes_of(window);
  CHECK(std::ranges::count_if(nodes, &AccessibleNode::focused) == 1);
  CHECK(std::ranges::find_if(nodes, &AccessibleNode::focused)->name == "queen of spades");
}

TEST_CASE("the number pad is read in order, however it is laid out") {
  for (const Point size : {desk_size, small_phone, Point{844, 390}}) {
    Screenless window{size, Pointing::touch};
    window.start(deal_of(1), {"Ann", "Ben"}, [](App& app) { begin_lesson(app, Topic::negatives); });
    window.type(" ");
    std::string keys;
    for (const AccessibleNode& node : nodes_of(window))
      keys += node.id.starts_with("key/") ? node.id.substr(4) + " " : "";
    CHECK(keys == "1 2 3 4 5 6 7 8 9 0 - back enter ");
  }
}

TEST_CASE("with no voice for the language, it says so once") {
  Screenless window;
  window.voice().lack("en");
  window.start(deal_of(42), {"Ann"});
  window.type(" ");
  CHECK_FALSE(has_notice(window.app(), "no voice"));
  window.send({KeyPressed{{.key = key_of('S'), .alt = true}, {}}});
  window.wait(Seconds{1});
  CHECK(has_notice(window.app(), "no voice"));
  window.tap("notice");
  window.type("   ");
  CHECK_FALSE(has_notice(window.app(), "no voice"));
}

TEST_CASE("a notice is said once, however long it stays on show") {
  Screenless window;
  window.start(deal_of(42), {"Ann"}, tick_for_ann);
  static_cast<void>(window.voice().take());
  window.voice().hush();
  window.app().context().notices.problem("Something is wrong.");
  window.wait(Seconds{1});
  CHECK(window.voice().take() == "en: Something is wrong.\n");
  window.type(" ");
  const std::string next = window.voice().take();
  CHECK(contains(next, "Round 1."));
  CHECK_FALSE(contains(next, "wrong"));
  CHECK(has_notice(window.app(), "wrong"));
}

TEST_CASE("on a desktop it speaks the control that has the keys, and S says how things stand") {
  Screenless window;
  window.start(deal_of(42), {"Ann"}, tick_for_ann);
  window.type(" ");
  static_cast<void>(window.voice().take());
  window.type("S");
  const std::string state = window.voice().take();
  for (const char* const part : {"Ann: 27 cards.", "Computer: 25 cards.", "Round 1.", " of "})
    CHECK(contains(state, part));

  window.send({KeyPressed{{.key = key_of('E'), .ctrl = true}, {}}});
  window.wait(Seconds{1});
  const std::string opening = window.voice().take();
  CHECK(contains(opening, "Preferences."));
  CHECK(contains(opening, "Done."));
  window.send({ControlAsked{"four-colours", ControlAsked::Wish::focus}});
  CHECK(window.voice().take() == "en: Four-colour deck, not ticked.\n");
  window.type(" ");
  CHECK(contains(window.voice().take(), "Four-colour deck, ticked."));
  window.send({KeyPressed{{}, ImGuiKey_Tab}});
  CHECK(contains(window.voice().take(), "Reduced motion"));
}

TEST_CASE("a screen reader can work a menu, a list and a slider, and what is scrolled out of sight") {
  Screenless window{{800, 500}};
  const auto press = [&](const char* id) {
    window.send({ControlAsked{id, ControlAsked::Wish::press}});
    window.wait(Seconds{1});
  };
  const auto within = [&] { return accessible_nodes_of(window.controls(), window.app().screen()).within; };
  window.start(deal_of(42));
  press("pile/1");
  CHECK(rounds_of(window.app()) == 1);
  press("menu/variant");
  CHECK(within() == AccessibleNodes::Within::menu);
  press("house_rules");
  CHECK(within() == AccessibleNodes::Within::dialog);
  window.send({ControlAsked{"face_up", ControlAsked::Wish::set, 3}});
  CHECK(control_of(window.app(), "face_up").number == 3);
  press("wins");
  CHECK(within() == AccessibleNodes::Within::list);
  press("wins/1");
  CHECK(control_of(window.app(), "wins").value == "The lowest");
  press("close");
  give(window.app(), {Action::new_game});
  window.wait(Seconds{1});
  for (const char* const id : {"games/maths", "game/14", "length/3", "deal"}) press(id);
  CHECK(match_of(window.app()).rules() == rules_of("place-value"));
}

TEST_CASE("a screen reader has the unseen cards, each choice's question, and a lesson's button once") {
  Screenless window;
  const auto count = [&](std::string AccessibleNode::*field, std::string_view start) {
    window.wait(Seconds{1});
    return std::ranges::count_if(
        accessible_nodes_of(window.controls(), window.app().screen()).items,
        [&](const AccessibleNode& item) { return (item.*field).starts_with(start); });
  };
  // In the plain game, a newcomer's prompts would take the board's place.
  window.start(Game{rules_of("strategy", "wins=low"), Start{DealNumber{42}}});
  const auto boards = count(&AccessibleNode::name, "Unseen. 2: ");
  CHECK(window.controls().with("played")->control.on == (boards == 1));
  give(window.app(), {Action::cards_played});
  CHECK(boards + count(&AccessibleNode::name, "Unseen. 2: ") == 1);
  give(window.app(), {Action::preferences});
  CHECK(count(&AccessibleNode::description, "Felt") > 1);
  use(window.app(), "close");
  give(window.app(), {Action::lesson});
  use(window.app(), "start");
  CHECK(count(&AccessibleNode::name, "Turn the cards") == 1);
  window.tap("language");
  CHECK(window.app().dialog_id() == DialogId::language);
}

TEST_CASE("on every screen, a screen reader has a name in words for each control, and no two alike") {
  LocalServer server;
  Screenless window;
  for (const Way& way : ways_to_walk(server)) {
    go(window, way);
    const AccessibleNodes all = accessible_nodes_of(window.controls(), window.app().screen());
    CHECK_MESSAGE(!all.title.empty(), way.name);
    if (all.within == AccessibleNodes::Within::dialog)
      CHECK_MESSAGE(std::ranges::count(all.items, Role::heading, &AccessibleNode::role) == 1, way.name);
    CHECK_MESSAGE(!all.items.empty(), way.name);
    std::set<std::pair<Role, std::string>> names;
    for (const AccessibleNode& item : all.items) {
      if (item.role < Role::heading)
        CHECK_MESSAGE(names.emplace(item.role, item.name).second, way.name, ": ", item.name);
      const auto is_word = [](char32_t sign) { return is_letter(sign) || (sign >= '0' && sign <= '9'); };
      CHECK_MESSAGE(std::ranges::any_of(code_points(item.name), is_word), way.name, ": ", item.id);
    }
  }
}

}  // namespace war::test

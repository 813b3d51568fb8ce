// Each dialog, worked by the ids of its controls.
#include <doctest/doctest.h>

#include <algorithm>

#include "pupils.hpp"
#include "war/saves/rules_file.hpp"

namespace war::test {

TEST_CASE("house rules are edited, named, played and deleted") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::house_rules});
  use(*app, "page/1");
  use(*app, "war_down/more");
  CHECK(control_of(*app, "page/1").name == "Wars ·");
  enter(*app, "name", "50% a##b");
  CHECK(app->screen().title == "War — 50% a##b — deal 42 — round 0");
  app->saved_games().keep_everything();
  CHECK(read_rules(computer / "config/rules/50-a-b.toml", built_in_variants()).settings().war_down == 3);

  give(*app, {Action::house_rules});
  use(*app, "delete");
  CHECK(app->context().house_rules.all().size() == 1);
  use(*app, "really-delete");
  app->saved_games().keep_everything();
  CHECK(files_in(computer / "config/rules", ".toml").empty());
}

TEST_CASE("house rules that are saved on a full disk are played, and written when there is room") {
  Computer computer;
  const auto app = computer.start();
  computer.disk().fail(Failure::full);
  give(*app, {Action::house_rules});
  enter(*app, "name", "Ours");
  CHECK(app->contents_of(Menu::variant).at(1).items.back().on);
  CHECK(in_time(*app, morning, [&] { return has_notice(*app, "Saving failed"); }));
  computer.disk().fail(Failure::none);
  app->saved_games().keep_everything();
  CHECK(exists(computer / "config/rules/ours.toml"));
}

TEST_CASE("New game seats the players, with their length and their level") {
  const Computer computer;
  const auto app = computer.start(deal_of(1, "strategy"));
  give(*app, {Action::new_game});
  for (const char* const id : {"add-player", "computer", "length/2", "level/hard", "player-at/2"})
    use(*app, id);
  enter(*app, "name", "Zed");
  enter(*app, "name", "Computer");
  CHECK(contains(words_of(*app), "is the computer's name"));
  use(*app, "name", "");
  use(*app, "deal");
  CHECK(players_in(match_of(*app).save()) == "You v Zed v Computer");
  CHECK(match_of(*app).player(Seat::three).level() == ComputerLevel::hard);
  CHECK(match_of(*app).match_info().time_limit == std::chrono::minutes{5});

  // As from a link.
  const auto linked = computer.start(
      ChosenGame{rules_of("strategy"), Start{DealNumber{1}}, {{}, {}}, {{}, {ComputerLevel::easy}}});
  give(*linked, {Action::new_game});
  CHECK(control_of(*linked, "level/easy").on);
}

TEST_CASE("New game has a picture and a length for each game, and takes a deal's number") {
  const Computer computer;
  const auto app = computer.start();
  give(*app, {Action::new_game});
  CHECK(control_of(*app, "game/4").game == rules_of("strategy").settings());
  CHECK(eventually([&] { return control_of(*app, "game/4").aside == "2 min"; }));
  for (const char* const id :
       {"game/4", "level/expert", "options", "number", "key/7", "deal", "close", "deal"})
    use(*app, id);
  CHECK(match_of(*app).start() == Start{DealNumber{7}});
  CHECK(match_of(*app).rules() == rules_of("strategy"));
  CHECK(name_of(app->local_game().scene().state, Seat::two) == "Ember");
  CHECK(players_in(match_of(*app).save()) == "You v Computer");
}

TEST_CASE(
    "the Variant menu begins with the main games, and every key of the last release still has its command") {
  const Computer computer;
  const auto app = computer.start(deal_of(1, "strategy"), {"Ann", "Ben"});
  const std::vector<Control> first = app->contents_of(Menu::variant).front().items;
  CHECK(joined({first.at(3).name, first.at(4).name}, ", ") == "Addition War, Strategy War");

  const std::map<char, Action> with_ctrl{
      {'N', Action::new_game},   {'D', Action::numbered_deal}, {'R', Action::restart},
      {'O', Action::open},       {'U', Action::open},          {'S', Action::save},
      {'P', Action::players},    {'Q', Action::quit},          {'H', Action::house_rules},
      {'F', Action::finish_now}, {'Z', Action::back},          {'T', Action::practice},
      {'J', Action::lesson},     {'G', Action::classroom},     {'L', Action::log},
      {'K', Action::chances},    {'I', Action::odds},          {'M', Action::mute},
      {'E', Action::preferences}};
  for (const auto& [key, action] : with_ctrl) CHECK(command_for({key_of(key), true}) == Command{action});
  const std::map<char, Action> plain{
      {'W', Action::to_war},       {'B', Action::back_to_war}, {'A', Action::autoplay},
      {'+', Action::faster},       {'-', Action::slower},      {'H', Action::hint},
      {'C', Action::cards_played}, {'R', Action::review},      {' ', Action::battle}};
  for (const auto& [key, action] : plain) CHECK(command_for({key_of(key)}) == Command{action});
  CHECK(command_for({.key = key_of('Y'), .alt = true}) == Command{Action::daily_deal});
}

TEST_CASE("Open lists unfinished games and recent files together") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  give(*app, {Action::round});
  app->saved_games().save_as(computer / "kept.war");
  change_rules(*app, rules_of("peace"));
  give(*app, {Action::round});
  change_rules(*app, rules_of("trunks"));
  give(*app, {Action::open});
  REQUIRE(eventually([&] { return !app->screen().form->working; }));
  SUBCASE("the unfinished come first") {
    use(*app, "carry-on");
    CHECK(match_of(*app).rules() == rules_of("peace"));
  }
  SUBCASE("a recent file") {
    for (const char* const id : {"recent/0", "carry-on"}) use(*app, id);
    CHECK(match_of(*app).start() == Start{DealNumber{42}});
  }
  SUBCASE("any other") {
    use(*app, "file");
    CHECK(app->dialog_id() == DialogId::file);
  }
}

TEST_CASE("a numbered deal refuses what is no number, and has keys of its own") {
  const Computer computer;
  const auto app = computer.start();
  give(*app, {Action::numbered_deal});
  enter(*app, "number", "-1");
  CHECK(contains(words_of(*app), "is not a whole number"));
  for (const char* const id : {"key/back", "key/4", "key/7", "key/back", "key/2", "deal"}) use(*app, id);
  CHECK(match_of(*app).start() == Start{DealNumber{42}});
}

TEST_CASE(
    "the file browser describes saves, asks before it overwrites, and tells of a file that is not there") {
  const Computer computer;
  const auto app = computer.start(deal_of(42));
  write_save(computer / "mine.war", Save{deal_of(7), guests()});
  give(*app, {Action::open});
  use(*app, "file");
  CHECK(eventually([&] { return contains(control_of(*app, "entry/mine.war").detail, "deal 7"); }));
  enter(*app, "name", "yours");
  CHECK(contains(words_of(*app), "yours.war"));
  give(*app, {Action::escape, Action::escape, Action::save_as});
  enter(*app, "name", "mine");
  use(*app, "close");
  CHECK(read_save(computer / "mine.war", built_in_variants()).start().deal() == DealNumber{7});
  use(*app, "accept");
  use(*app, "replace");
  CHECK(app->dialog_id() == DialogId::none);
  CHECK(read_save(computer / "mine.war", built_in_variants()).start().deal() == DealNumber{42});
}

TEST_CASE("players are joined and separated") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Annie"});
  answer_for(*app, match_of(*app).player(Seat::two).id());
  give(*app, {Action::players});
  use(*app, "join");
  use(*app, tile_of(*app, "Annie"));
  use(*app, "join");
  CHECK(answers_by(*app, "Ann") == 1);
  use(*app, "join");
  use(*app, "separate/0");
  CHECK(answers_by(*app, "Annie") == 1);
  CHECK(control_of(*app, tile_of(*app, "Annie")).on);
}

TEST_CASE("the class screen keeps its page, its ticks and its search while it is covered") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben", "Bea"});
  give(*app, {Action::classroom});
  use(*app, "find", "be");
  use(*app, tile_of(*app, "Ben"));
  use(*app, "page/1");
  use(*app, "players");
  use(*app, tile_of(*app, "Bea"));
  use(*app, "change");
  enter(*app, "name", "Beatrice");
  dismiss(*app);
  CHECK(control_of(*app, "page/1").on);
  use(*app, "page/0");
  CHECK(control_of(*app, "find").value == "be");
  CHECK(control_of(*app, tile_of(*app, "Ben")).on);
  CHECK(control_of(*app, tile_of(*app, "Beatrice")).name == "Beatrice");
}

TEST_CASE("a class is typed in, gets a level, and is reported on") {
  const Computer computer;
  const auto app = computer.start();
  give(*app, {Action::classroom});
  use(*app, "bring-in");
  for (const char* const line : {"Ana Ruiz", "Bo Lie", ""}) enter(*app, "names", line);
  use(*app, "row/2");
  use(*app, "add");
  use(*app, "tick-all");
  choose(*app, "level", "Times tables");
  for (const char* const id : {"level/table/7", "set", "transfer", "report"}) use(*app, id);
  enter(*app, "name", "report");
  CHECK(contains(words_of(*app), "Exported to"));
  const std::string report = read_bytes(computer / "report.html");
  CHECK(contains(report, "Ana Ruiz</bdi><td>" +
                             title_of(MathsLevel{Topic::tables, tables_of({2, 5, 7, 10})}).english()));
  CHECK_FALSE(contains(report, "Bo Lie"));
}

TEST_CASE("a large class is read and exported in jobs, and an export that is called off leaves no file") {
  Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  Workbook years;
  for (int answer = 0; answer < 60'000; ++answer)
    years.add({wall_time_now(), Fact{Skill::adding, {1, 1}}, 2, true, std::chrono::seconds{1},
               id_after(AnswerId{9}, answer)});
  for (const Player& pupil : match_of(*app).players())
    write_bytes(app->context().household.workbooks().path_of(pupil.id()), encode(years));
  app->saved_games().keep_everything();

  const auto files = files_in(computer / "");
  computer.jobs().hold();
  give(*app, {Action::classroom});
  CHECK(app->screen().form->working);
  use_file(*app, FileUse::export_answers, computer / "a.csv");
  REQUIRE(app->dialog_id() == DialogId::progress);
  use(*app, "close");
  CHECK(files_in(computer / "") == files);

  computer.jobs().release();
  use_file(*app, FileUse::export_answers, computer / "a.csv");
  REQUIRE(in_time(*app, morning,
                  [&] { return app->dialog_id() == DialogId::classroom && !app->screen().form->working; }));
  CHECK(std::ranges::count(read_bytes(computer / "a.csv"), '\n') == 120'001);
  const auto ben = static_cast<std::uint64_t>(match_of(*app).player(Seat::two).id());
  CHECK(control_of(*app, ControlId{"open"} / ben).cells.at(4) == "100%");
}

TEST_CASE("a name that is typed is that name, and is not dropped by Deal or Start") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Samantha"});
  give(*app, {Action::new_game});
  use(*app, "player-at/1");
  enter(*app, "name", "Sam");
  use(*app, "name", "Zed");
  use(*app, "deal");
  CHECK(players_in(match_of(*app).save()) == "Sam v Zed");

  give(*app, {Action::lesson});
  enter(*app, "name", "Ze");
  use(*app, "name", "aman");
  use(*app, tile_of(*app, "Samantha"));
  use(*app, "name", "sam");
  use(*app, "start");
  std::string pupils;
  const LessonScene scene = app->screen().lesson.value();
  for (const SeatedPlayer& seated_player : scene.seated_players)
    pupils += seated_player.player.name().text() + " ";
  CHECK(pupils == "Ze Samantha Sam ");
}

TEST_CASE("a name and a picture are kept together by Done, and dropped together by Esc") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann"});
  const Emblem before = emblem_at(*app, Seat::one);
  for (const auto& [action, button] : {std::pair{Action::players, "change"}, {Action::new_game, "picture"}}) {
    give(*app, {action});
    if (action == Action::new_game) use(*app, "player-at/1");
    use(*app, button);
    use(*app, "picture/9");
    dismiss(*app);
    CHECK(emblem_at(*app, Seat::one) == before);
  }
  for (const char* const id : {"player-at/1", "picture", "picture/9"}) use(*app, id);
  enter(*app, "name", "Anna");
  CHECK(emblem_at(*app, Seat::one).mascot == static_cast<Mascot>(9));
  CHECK(control_of(*app, "player-at/1").name == "Anna");
}

TEST_CASE("New game begins with the table's players, and with its sums shown or asked for") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  give(*app, {Action::new_game});
  CHECK(control_of(*app, "player-at/2").name == "Ben");
  change_rules(*app, rules_of("addition"));
  for (const bool asks : {false, true}) {
    give(*app, {Action::new_game});
    use(*app, "deal");
    CHECK(is_on(*app, Action::practice) == asks);
    give(*app, {Action::practice});
  }
}

TEST_CASE("a lesson's level is the pupil's own until another is chosen, and then stays") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  const PlayerId ann = match_of(*app).player(Seat::one).id();
  app->context().household.set_level({&ann, 1}, MathsLevel{Topic::bigger});
  give(*app, {Action::lesson});
  use(*app, tile_of(*app, "Ann"));
  CHECK(chosen_in(*app, "level") == "Which is bigger?");
  choose(*app, "level", "Times tables");
  for (const char* const name : {"Ann", "Ann", "Ben"}) use(*app, tile_of(*app, name));
  CHECK(chosen_in(*app, "level") == "Times tables");
  CHECK(chosen_in(*app, "level-of/2") == "Find my level");
}

TEST_CASE("a dialog closes when its owner goes, and the others stay") {
  DialogStack dialogs;
  const auto describe = [](FormBuilder& /*form*/) {};
  {
    const DialogOwner owner{dialogs};
    owner.open(DialogId::cheer, describe);
    dialogs.open(DialogId::about, describe);
    owner.open(DialogId::table, describe);
    REQUIRE(dialogs.count() == 3);
  }
  CHECK(dialogs.count() == 1);
  CHECK(dialogs.top() == DialogId::about);
}

TEST_CASE("house rules keep their name through Start from, and hide no built-in variant") {
  const Computer computer;
  const auto app = computer.start();
  give(*app, {Action::house_rules});
  use(*app, "name", "classic  war");
  use(*app, "rules", 2);
  CHECK(control_of(*app, "name").value == "classic  war");
  use(*app, "save");
  CHECK(contains(words_of(*app), "one of War's own games"));
  dismiss(*app);

  const Rules namesake = rules_of("classic", "decks=2").named(Name{"Classic War"});
  CHECK(app->context().house_rules.take_in(namesake, "theirs.toml").name() == Name{"Classic War 2"});
  // An earlier release may have kept rules under such a name.
  app->context().house_rules.put(namesake);
  change_rules(*app, namesake);
  give(*app, {Action::new_game});
  for (const char* const id : {"game/0", "deal"}) use(*app, id);
  CHECK(match_of(*app).rules() == rules_of("classic"));
}

}  // namespace war::test

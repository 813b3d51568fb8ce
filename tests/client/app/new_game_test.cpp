// What a new game takes from the dialog, from the menu and from the last game.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {

TEST_CASE("a time limit leaves the ending alone, and the Variant menu keeps an ending that was chosen") {
  const Computer computer;
  const auto app = computer.start(deal_of(1));
  give(*app, {Action::new_game});
  for (const char* const id : {"add-player", "computer", "length/2", "options"}) use(*app, id);
  CHECK_FALSE(control_of(*app, "first-out").on);
  for (const char* const id : {"first-out", "close", "deal"}) use(*app, id);
  change_rules(*app, rules_of("addition"));
  CHECK(match_of(*app).rules() == rules_of("addition", "ends=first-out"));
}

TEST_CASE("Addition War is the plain game from New game and from the menu, unless its questions are chosen") {
  const Computer computer;
  const auto app = computer.start(deal_of(1));
  give(*app, {Action::new_game});
  for (const char* const id : {"game/3", "deal"}) use(*app, id);
  REQUIRE(match_of(*app).rules() == rules_of("addition"));
  CHECK_FALSE(match_of(*app).asks_questions());

  for (const char* const variant : {"classic", "addition"}) change_rules(*app, rules_of(variant));
  CHECK_FALSE(match_of(*app).asks_questions());

  give(*app, {Action::new_game});
  for (const char* const id : {"sums/0", "deal"}) use(*app, id);
  CHECK(match_of(*app).asks_questions());
}

TEST_CASE("two names that are typed get a game for those two, whoever played last") {
  const std::vector<std::vector<const char*>> last_games{
      {nullptr, nullptr}, {"Ann", nullptr}, {"Ann", "Ben"}, {"Ann", "Ben", "Eve", nullptr}};
  for (const std::vector<const char*>& names : last_games) {
    const Computer computer;
    const auto app = computer.start(deal_of(1, "classic", static_cast<int>(names.size())), names);
    give(*app, {Action::new_game});
    for (const char* const name : {"Cy", "Di", ""}) enter(*app, "name", name);
    const std::string players = players_in(match_of(*app).save()).english();
    CHECK_MESSAGE((players == "Cy v Di" || players == "Di v Cy"), players);
  }
}

TEST_CASE("two names may be typed in one line") {
  const auto players_for = [](const char* line, const char* known = "Ann") {
    const Computer computer;
    const auto app = computer.start(deal_of(1), {known, nullptr});
    give(*app, {Action::new_game});
    for (const char* const typed : {line, ""}) enter(*app, "name", typed);
    return players_in(match_of(*app).save()).english();
  };
  for (const char* const line : {"Cy, Di", "Cy and Di", "Cy & Di", "Cy,Di,"})
    CHECK(players_for(line) == "Di v Cy");
  CHECK(players_for("Sandy") == "Ann v Sandy");
  CHECK(players_for("Archer, Ann", "Archer, Ann") == "Archer, Ann v Computer");
}

TEST_CASE("seats are added and removed by hand, and typed names then fill them") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  give(*app, {Action::new_game});
  for (const char* const id : {"add-player", "computer", "add-player", "computer"}) use(*app, id);
  CHECK_THROWS(use(*app, "add-player"));
  for (const char* const name : {"Cy", "Di"}) enter(*app, "name", name);
  for (const char* const id : {"player-at/2", "remove", "deal"}) use(*app, id);
  CHECK(players_in(match_of(*app).save()) == "Ann v Cy v Di");
}

TEST_CASE("a game of a group is chosen from its tile, which then shows it") {
  const Computer computer;
  const auto app = computer.start();
  give(*app, {Action::new_game});
  for (const char* const id : {"games/wars", "game/6"}) use(*app, id);
  CHECK(control_of(*app, "games/wars").on);
  CHECK(control_of(*app, "games/wars").name == "Peace");
  use(*app, "games/house");
  CHECK(app->dialog_id() == DialogId::house_rules);
  for (const char* const id : {"close", "deal"}) use(*app, id);
  CHECK(match_of(*app).rules() == rules_of("peace"));
}

TEST_CASE("a game's time is given once, and agrees with Odds and with a time limit") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  const auto settle = [&] { REQUIRE(eventually([&] { return !app->screen().form->working; })); };
  const auto said_on = [&](int game) {
    return Language{}.aloud()(control_of(*app, ControlId{"game"} / game).aside);
  };
  const auto check_against_odds = [&] {
    settle();
    std::vector<std::string> times;
    times.reserve(5);
    for (int game = 0; game < 5; ++game) times.push_back(said_on(game));
    use(*app, "deal");
    give(*app, {Action::odds});
    settle();
    const std::vector<Part> parts = app->screen().form->parts;
    const Grid& table = std::get<Grid>(parts.at(parts.size() - 2));
    for (std::size_t game = 0; game < times.size(); ++game) CHECK(table.rows.at(game).at(2) == times[game]);
    dismiss(*app);
    return times;
  };
  give(*app, {Action::new_game});
  std::set<std::string> seen{""};
  while (app->screen().form->working) seen.insert(said_on(0));
  seen.insert(check_against_odds().front());
  CHECK(seen.size() == 2);

  give(*app, {Action::new_game});
  use(*app, "length/1");
  const std::vector<std::string> limited = check_against_odds();
  CHECK(limited.at(0) == "about 3 minutes");
  CHECK(limited.at(2) == "about 1 minute");
}

}  // namespace war::test

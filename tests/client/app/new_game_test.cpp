// What a new game takes from the dialog, from the menu and from the last game.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {

TEST_CASE("a time limit leaves the ending alone, and the Variant menu keeps an ending that was chosen") {
  const Computer computer;
  const auto app = computer.start(deal_of(1));
  give(*app, {Action::new_game});
  for (const char* const id : {"players", "seats/3", "length/2"}) use(*app, id);
  CHECK_FALSE(control_of(*app, "first-out").on);
  for (const char* const id : {"first-out", "deal"}) use(*app, id);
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
  for (const char* const id : {"players", "sums/0", "deal"}) use(*app, id);
  CHECK(match_of(*app).asks_questions());
}

}  // namespace war::test

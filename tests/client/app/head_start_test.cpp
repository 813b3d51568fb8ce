// A head start of aces, from New game; and what Odds says of aces.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {
namespace {

void let_it_count(App& app) {
  REQUIRE(eventually([&] { return !app.screen().form->working; }));
}

void open_game_options(App& app) {
  give(app, {Action::new_game});
  let_it_count(app);
  use(app, "options");
}

bool offers_aces(App& app) {
  return std::ranges::count(controls_of(app), ControlId{"aces/3"}, &Control::id) > 0;
}

int aces_dealt_to(Seat seat, App& app) {
  return aces_in(match_of(app).game().referee().opening().seats[seat].pile);
}

template <class Wanted>
Wanted part_of(App& app) {
  const std::vector<Part> parts = app.screen().form->parts;
  const auto found =
      std::ranges::find_if(parts, [](const Part& part) { return std::holds_alternative<Wanted>(part); });
  REQUIRE(found != parts.end());
  return std::get<Wanted>(*found);
}

}  // namespace

TEST_CASE("a head start deals the aces to the one chosen, says their chance, and counts as help") {
  const Computer computer;
  const auto app = computer.start(deal_of(1), {"Ann", "Ben"});
  open_game_options(*app);
  for (const char* const id : {"aces/4", "head-start-for/1"}) use(*app, id);
  let_it_count(*app);
  CHECK(contains(words_of(*app), "Ben · Chance to win: 8"));
  use(*app, "close");
  CHECK(contains(control_of(*app, "options").name, "Ben: 4 aces"));
  use(*app, "deal");
  CHECK(aces_dealt_to(Seat::two, *app) == 4);
  CHECK(match_of(*app).save().help() == Help::had);

  SUBCASE("Restart, Play again and New game keep it") {
    const DealNumber first = match_of(*app).start().deal();
    give(*app, {Action::restart});
    CHECK(match_of(*app).start().deal() == first);
    give(*app, {Action::to_end, Action::play_again});
    CHECK(match_of(*app).start().deal() != first);
    give(*app, {Action::new_game});
    use(*app, "deal");
    CHECK(aces_dealt_to(Seat::two, *app) == 4);
    CHECK(match_of(*app).help() == Help::had);
  }
  SUBCASE("it outlasts closing War") {
    give(*app, {Action::round});
    const Save save = match_of(*app).save();
    CHECK(Match{save.resume(), save}.head_start() == HeadStart{Seat::two, 4});
  }
  SUBCASE("another variant gets a fair deal") {
    const DealNumber first = match_of(*app).start().deal();
    change_rules(*app, rules_of("trunks"));
    CHECK(match_of(*app).start().deal() != first);
    CHECK(match_of(*app).help() == Help::none);
  }
  SUBCASE("it can be taken away") {
    open_game_options(*app);
    for (const char* const id : {"aces/0", "close", "deal"}) use(*app, id);
    CHECK(match_of(*app).help() == Help::none);
  }
}

TEST_CASE("a head start stands while the games are counted again for another seat") {
  const Computer computer;
  const auto app = computer.start(deal_of(1, "pyanitsa"), {"Ann", "Ben"});
  open_game_options(*app);
  for (const char* const id : {"aces/3", "close", "add-player", "computer"}) use(*app, id);
  while (app->screen().form->working) REQUIRE(contains(control_of(*app, "options").name, "Ann: 3 aces"));
  use(*app, "deal");
  CHECK(aces_dealt_to(Seat::one, *app) == 3);
}

TEST_CASE("a head start is offered only where aces help") {
  const auto is_offered = [](const char* variant) {
    const Computer computer;
    const auto app = computer.start(deal_of(1, variant), {"Ann"});
    open_game_options(*app);
    return offers_aces(*app);
  };
  CHECK(is_offered("classic"));
  CHECK(is_offered("strategy"));
  CHECK_FALSE(is_offered("peace"));
  CHECK_FALSE(is_offered("addition"));
}

TEST_CASE(
    "Odds opens with a sentence, marks this game, shows wins by aces, and counts for any variant and seats") {
  const Computer computer;
  const auto app = computer.start(deal_of(1));
  give(*app, {Action::round, Action::round, Action::odds});
  let_it_count(*app);
  CHECK(part_of<Words>(*app).text == "Half of all games end within 245 rounds.");
  CHECK(part_of<LengthChart>(*app).this_game == 2);
  const std::vector<AceChart::Bar> bars = part_of<AceChart>(*app).bars;
  REQUIRE(bars.size() == 5);
  CHECK(bars.front().chance.value < 0.2);
  CHECK(bars.back().chance.value > 0.8);

  use(*app, "rules", 2);
  use(*app, "seats/4");
  let_it_count(*app);
  CHECK(part_of<Words>(*app).text == "Half of all games end within 13 rounds.");
  CHECK(part_of<LengthChart>(*app).this_game == 0);
  CHECK(contains(rough_per_cent(part_of<AceChart>(*app).bars.back().chance), "–"));
  use(*app, "longest");
  CHECK(match_of(*app).rules() == rules_of("trunks"));
  CHECK(match_of(*app).start().seats() == 4);
}

}  // namespace war::test

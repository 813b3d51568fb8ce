// What costs a challenge's cup or star is asked about, and what has been won stands.
#include <doctest/doctest.h>

#include "computer.hpp"

namespace war::test {
namespace {

/// Ann's three kings beat the computer's cards in any order.
void begin_easy_challenge(App& app, Challenge challenge) {
  Household& household = app.context().household;
  const Game game = game_of("KS KH KD\n2C 3C 4C", "", "strategy");
  start_game(app, game.rules(), game.start(),
             seat_players(std::array{household.find_or_add(Name{"Ann"}).id(), PlayerId::computer},
                          household.list(), ComputerLevel::easy),
             {.challenge = challenge});
}

void wait_for_turn(App& app) {
  REQUIRE(eventually([&] {
    app.tick(app.context().now + Seconds{10});
    // Looking back, the computer waits to be asked for its card.
    if (match_of(app).looking_back() && !can(app, Action::lay)) give(app, {Action::battle});
    return can(app, Action::lay) || match_of(app).over();
  }));
}

void lay_card(App& app, std::size_t place) {
  wait_for_turn(app);
  app.execute({Action::lay, match_of(app).state_for(Seat::one).hand.at(place)});
}

void play_to_end(App& app) {
  for (wait_for_turn(app); !match_of(app).over(); wait_for_turn(app)) lay_card(app, 0);
}

}  // namespace

TEST_CASE("a take-back, Restart, and Stop and count each ask before they cost a star") {
  const Computer computer;
  const auto app = computer.start();
  begin_easy_challenge(*app, Challenge::daily);
  lay_card(*app, 0);
  wait_for_turn(*app);
  for (const Action action : {Action::restart, Action::finish_now}) {
    give(*app, {action});
    CHECK(contains(words_of(*app), "no star"));
    dismiss(*app);
  }
  give(*app, {Action::to_deal});
  lay_card(*app, 1);
  CHECK(contains(words_of(*app), "Change your move?"));
  dismiss(*app);
  lay_card(*app, 0);
  CHECK(app->dialog_id() == DialogId::none);
  CHECK(match_of(*app).help() == Help::none);

  wait_for_turn(*app);
  give(*app, {Action::finish_now});
  use(*app, "take");
  CHECK(announce(app->local_game().scene()).headline == "The game was stopped");
}

TEST_CASE("a cup that has been won stands, whatever is tried afterwards") {
  const Computer computer;
  auto app = computer.start();
  begin_easy_challenge(*app, Challenge::ladder);
  play_to_end(*app);
  give(*app, {Action::to_deal});
  SUBCASE("a hint") {
    wait_for_turn(*app);
    give(*app, {Action::hint});
  }
  SUBCASE("another card") { lay_card(*app, 1); }
  CHECK(app->dialog_id() == DialogId::none);
  app.reset();
  app = computer.start();
  CHECK(match_of(*app).next_match_info().games_won[Seat::one] == 1);
  play_to_end(*app);
  CHECK(match_of(*app).next_match_info().games_won[Seat::one] == 1);
}

TEST_CASE("the way back from a challenge leads to a game that came from a link, even after a restart") {
  const Computer computer;
  auto app = computer.start(deal_of(77, "trunks"), {"Ann", "Ben"});
  SUBCASE("untouched") {}
  SUBCASE("begun") { give(*app, {Action::battle}); }
  const Position position = match_of(*app).game().position();
  give(*app, {Action::daily_deal});
  app.reset();
  app = computer.start();
  static_cast<void>(left_games(*app));
  give(*app, {Action::calendar});
  use(*app, "home");
  CHECK(match_of(*app).rules() == rules_of("trunks"));
  CHECK(match_of(*app).game().position() == position);
  CHECK(match_of(*app).player(Seat::two).name() == Name{"Ben"});
}

TEST_CASE("the samples with a second try and a game set aside open whole") {
  const Save save = read_save(fixture("samples/save-7.war"), built_in_variants());
  CHECK(save.match_info().is_second_try);
  CHECK(save.match_info().games_won[Seat::one] == 1);
  CHECK(decode_preferences(read_bytes(fixture("samples/preferences-5.toml"))).home_game ==
        "18446744073709551615");
}

TEST_CASE("the calendar offers a star only while the day can still earn it") {
  const Computer computer;
  auto app = computer.start(deal_of(42), {"Ann"});
  give(*app, {Action::daily_deal});
  wait_for_turn(*app);
  give(*app, {Action::calendar});
  CHECK(contains(words_of(*app), "For a star"));
  dismiss(*app);
  give(*app, {Action::hint});
  use(*app, "take");
  give(*app, {Action::calendar});
  CHECK(contains(words_of(*app), "only a dot"));
}

TEST_CASE("a day that is stopped while ahead earns no badge for a win") {
  const Computer computer;
  auto app = computer.start();
  begin_easy_challenge(*app, Challenge::daily);
  lay_card(*app, 0);
  wait_for_turn(*app);
  give(*app, {Action::finish_now});
  use(*app, "take");
  REQUIRE(match_of(*app).timeline().winner() == Seat::one);
  CHECK_FALSE(has_notice(*app, "First win"));
}

}  // namespace war::test

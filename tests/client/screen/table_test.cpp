// What the table shows, and when.
#include <doctest/doctest.h>

#include "ways.hpp"

namespace war::test {
namespace {

bool shows_number(const Screenless& window, int number) {
  return std::ranges::count(window.controls().texts(), std::to_string(number), &DrawnText::text) > 0;
}

void let_cards_move(Screenless& window) { window.app().context().preferences.reduced_motion = false; }

/// The seconds until the words are shown. It gives up after ten.
double time_until(Screenless& window, std::string_view words) {
  int frames = 0;
  for (; frames < 200 && !shows(window, words); ++frames) window.send({});
  return 0.05 * frames;
}

/// Seat 1 wins a double war with its first cards, and finds an ace in it.
Game double_war() { return game_of("5S 2S 3S 7S 4S 6S KS 9C 9D\n5H 2H AH 7H 4H 6H 3H 8C 8D"); }

}  // namespace

TEST_CASE("one press for a whole round shows each tie of its war in turn, and only then the winner") {
  Screenless window;
  window.start(double_war(), {"Ann"});
  let_cards_move(window);
  window.hit(Key::right);
  CHECK(time_until(window, "WAR!") == doctest::Approx(0.6).epsilon(0.15));
  CHECK(shows(window, "8 cards"));
  CHECK(time_until(window, "DOUBLE WAR!") == doctest::Approx(2.5).epsilon(0.1));
  CHECK(shows(window, "14 cards"));
  CHECK(window.title().ends_with("round 0"));
  CHECK(time_until(window, "Ann wins the war, and 14 cards!") == doctest::Approx(2.75).epsilon(0.1));
  CHECK(shows(window, "An ace is captured!"));
  CHECK(window.title().ends_with("round 1"));
  CHECK_FALSE(shows_number(window, 16));
  window.wait(Seconds{1});
  CHECK(shows_number(window, 16));
}

TEST_CASE("a press does not wait for a war, and a still table asks for no frame") {
  Screenless window;
  window.start(double_war(), {"Ann"}, [](App& app) { app.context().preferences.knows_turning = true; });
  let_cards_move(window);
  for (int press = 0; press < 2; ++press) window.hit(Key::right);
  CHECK(time_until(window, "Ann takes 2 cards") < 0.6);
  window.wait(Seconds{2});
  CHECK(window.is_still());
}

TEST_CASE(
    "every variant can be drawn at any instant of its battles, wars and ending, for any number of seats") {
  Screenless window;
  RandomStream random{DealNumber{32}};
  const Registry registry = built_in_variants();
  for (const auto& variant : registry.variants()) {
    for (int seats = fewest_seats; seats <= most_seats; ++seats) {
      Settings settings = variant->settings();
      settings.lowest_rank = std::min(Rank::nine, settings.highest_rank);  // A small deck has many wars.
      settings.round_limit = 6;
      window.start(Game{Rules{variant, settings}, Start{DealNumber{random.draw()}, seats}});
      let_cards_move(window);
      REQUIRE(eventually([&] {
        window.hit(can(window.app(), Action::lay) ? key_of('1')
                   : has_hands(settings)          ? Key::space
                                                  : Key::right);
        for (int look = 0; look < 3; ++look)
          window.wait(Seconds{0.01 * static_cast<double>(random.below(120))});
        return shows(window, "Another game");
      }));
    }
  }
}

TEST_CASE("a badge waits for the last cards, and Enter then brings the result and not a new deal") {
  Screenless window;
  window.start(deal_of(624), {}, [](App& app) {
    for (int round = 0; round < 22; ++round) give(app, {Action::round});
  });
  let_cards_move(window);
  window.hit(Key::right);
  REQUIRE(match_of(window.app()).over());
  CHECK_FALSE(shows(window, "First win"));
  SUBCASE("by itself") { CHECK(time_until(window, "First win") > 1.5); }
  SUBCASE("at a press") {
    CHECK(window.hit(Key::enter).empty());
    CHECK(time_until(window, "First win") < 0.1);
    CHECK(window.hit(Key::enter).empty());
  }
}

TEST_CASE("taps that go on after the last card neither dismiss the result nor deal again, until they stop") {
  Screenless window{small_phone, Pointing::touch};
  for (const char* const id : {"look-back", "play-again"}) {
    window.start(game_of("2H\nKS"), {"Ann"}, [](App& app) { give(app, {Action::to_end}); });
    const Point place = centre_of(window.box_of(id));
    window.start(game_of("2H\nKS"), {"Ann"});
    window.hit(Key::space);
    for (int tap = 0; tap < 8; ++tap) {
      CHECK(window.tap_at(place).empty());
      window.wait(Seconds{0.65});
    }
    window.wait(Seconds{1});
    CHECK(window.tap_at(place).size() == 1);
  }
}

TEST_CASE("Space and Enter, hit by turns through the end of a game, do not deal again until they stop") {
  Screenless window;
  window.start(game_of("2H\nKS"), {"Ann"});
  for (int pair = 0; pair < 10; ++pair) {
    for (const Key key : {Key::space, Key::enter}) {
      window.hit(key);
      window.wait(Seconds{0.15});
      REQUIRE(match_of(window.app()).game().over());
    }
  }
  window.wait(Seconds{1.5});
  window.hit(Key::enter);
  CHECK_FALSE(match_of(window.app()).game().over());
}

TEST_CASE("with reduced motion, the last battle is still shown before the result") {
  Screenless window;
  window.start(game_of("KS\n2H"), {"Ann"});
  window.hit(Key::space);
  CHECK(shows(window, "Ann takes 2 cards"));
  CHECK(time_until(window, "Ann wins!") == doctest::Approx(1.3).epsilon(0.1));
}

TEST_CASE("counting the cards after a war does not play that war again") {
  Screenless window;
  window.start(double_war(), {"Ann"});
  window.hit(Key::right);
  let_cards_move(window);
  give(window.app(), {Action::finish_now});
  CHECK(time_until(window, "Ann wins!") < 0.2);
}

TEST_CASE("a question waits for its cards to turn") {
  Screenless window;
  window.start(deal_of(1, "addition"), {}, [](App& app) { give(app, {Action::practice}); });
  let_cards_move(window);
  window.hit(Key::space);
  CHECK(time_until(window, "10 + 13") == doctest::Approx(0.4).epsilon(0.1));
}

TEST_CASE("End goes straight to a result that has every seat's standing, and the last battle is behind it") {
  Screenless window{small_phone, Pointing::touch};
  window.start(deal_of(42), {"Ann"});
  let_cards_move(window);
  window.hit(Key::end);
  for (const char* const words :
       {"wins!", "52 cards", "0 cards", "127", "Wars won", "Aces dealt", "Play again"})
    CHECK_MESSAGE(shows(window, words), words);
  CHECK(window.controls().with("play-again") == nullptr);
  window.wait(Seconds{1});
  window.tap("look-back");
  CHECK(shows_number(window, 52));
  CHECK(rounds_of(window.app()) == 127);
  for (const char* const id : {"result", "another-game"}) window.tap(id);
  CHECK(window.app().dialog_id() == DialogId::new_game);
  window.hit(Key::escape);
  window.wait(Seconds{1});
  window.tap("play-again");
  CHECK(rounds_of(window.app()) == 0);
}

TEST_CASE(
    "the name, the round and the cards left are shown at every size, and a new variant gives its rule") {
  for (const Point size : {small_phone, {844, 390}, desk_size}) {
    Screenless window{size};
    window.start(deal_of(42));
    change_rules(window.app(), rules_of("trunks"));
    window.wait(Seconds{1});
    CHECK(shows(window, "Once through the deck."));
    window.hit(Key::right);
    for (const char* const words : {"Trunks", "Round 1 · 25 left"})
      CHECK_MESSAGE(shows(window, words), words);
  }
}

TEST_CASE("the hint about Space stops after a few presses, for later games too") {
  Screenless window;
  window.start(deal_of(42));
  CHECK(shows(window, "Space"));
  window.type("   ");
  CHECK_FALSE(shows(window, "Space"));
  give(window.app(), {Action::restart});
  window.wait(Seconds{10});
  CHECK_FALSE(shows(window, "Space"));
}

TEST_CASE("the speed is chosen from a list") {
  Screenless window{small_phone, Pointing::touch};
  window.start(deal_of(42));
  for (const char* const id : {"speed-list", "speed-list/0"}) window.tap(id);
  CHECK(window.app().context().preferences.speed == Speed::slow);
  CHECK(window.controls().layers() == 0);
}

TEST_CASE("when a person is knocked out, the table offers to count the cards") {
  Screenless window;
  window.start(game_of("2S\nKS 5S 6S\n3S 9S 8S"), {"Ann", "Ben"});
  window.type(" ");
  REQUIRE(shows(window, "Ann is out"));
  SUBCASE("and deal again") {
    for (const char* const id : {"count", "play-again"}) window.tap(id);
    CHECK(match_of(window.app()).match_info().games_won[Seat::two] == 1);
  }
  SUBCASE("or play on") {
    window.tap("play-on");
    window.type(" ");
    CHECK_FALSE(shows(window, "Ann is out"));
    CHECK(rounds_of(window.app()) == 2);
  }
}

namespace {

Point place_to_go_on(Screenless& window) {
  if (can(window.app(), Action::uncover)) return centre_of(window.box_of("uncover"));
  return centre_of(window.box_of(window.controls().with("play-card") != nullptr ? "play-card" : "card/3"));
}

}  // namespace

TEST_CASE("on a shared phone, no tap that is repeated at any speed plays a card or shows a hand") {
  for (const Point size : {small_phone, {844, 390}}) {
    Screenless window{size, Pointing::touch};
    for (const bool has_open_hands : {false, true}) {
      for (const double gap : {0.1, 0.45, 0.8, 5.0}) {
        window.start(deal_of(11, "strategy"), {"Ann", "Ben"}, [=](App& app) {
          if (has_open_hands) give(app, {Action::open_hands});
        });
        const Match& match = match_of(window.app());
        // The middle of a turn's hand is tapped, so that wars and second turns in a row come up too.
        for (int turn = 0; turn < 16; ++turn) {
          const Point place = place_to_go_on(window);
          window.tap_at(place);
          const std::size_t moves = match.game().moves().size();
          const bool was_covered = can(window.app(), Action::uncover);
          for (const Point stray : {Point{}, {12, 14}, {-12, -10}}) {
            window.wait(Seconds{gap - 0.1});
            window.tap_at(place + stray);
          }
          INFO(size.x, " wide, open ", has_open_hands, ", gap ", gap, ", turn ", turn);
          REQUIRE(match.game().moves().size() == moves);
          REQUIRE(can(window.app(), Action::uncover) == was_covered);
          window.wait(Seconds{1});
        }
        CHECK(match.game().moves().size() >= 7);
      }
    }
  }
}

TEST_CASE("a notice does not move a hand or its buttons") {
  Screenless window{small_phone, Pointing::touch};
  window.start(hands_game(), {"Ann", "Ben"});
  const Box uncover = window.box_of("uncover");
  window.app().context().notices.problem(
      "The disk is full, so this game cannot be kept. It stays in memory.");
  window.wait(Seconds{1});
  CHECK(window.box_of("notice").high.y < uncover.low.y);
  CHECK(window.box_of("uncover") == uncover);
}

TEST_CASE("the cards of a tie that ends a game are not counted as unseen") {
  Game game = game_of("9S\n9H", "", "strategy");
  for (const Suit suit : {Suit::hearts, Suit::spades}) game.lay({Rank::nine, suit});
  while (!game.over()) game.play_battle();
  REQUIRE(game.snapshot().phase() == Phase::nobody);
  CHECK(unseen_ranks(game.view(Seat::one)) == UnseenRanks{{Rank::nine, 0}});
}

TEST_CASE("a first game of Strategy War teaches answering, leading and tying, and a second does not") {
  Screenless window;
  window.start(game_of("3S 7C 8D QS KC\n2H 7H 9D 10C JC", "", "strategy"), {"Ann", "Ben"},
               [](App& app) { give(app, {Action::open_hands}); });
  CHECK(shows(window, "You lead"));
  window.type("1");
  CHECK(shows(window, "Answer with your lowest card"));
  window.type("11");  // Ann wins with her 3, and leads her 7.
  CHECK(shows(window, "Try a tie with 7♥"));
  window.type("1");
  CHECK(shows(window, "so play high"));
  while (!match_of(window.app()).over()) window.type("1");
  window.type("\n");
  REQUIRE(rounds_of(window.app()) == 0);
  CHECK_FALSE(shows(window, "You lead"));
}

}  // namespace war::test

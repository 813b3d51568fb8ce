// A hand of cards in the real window, and its layout.
#include <doctest/doctest.h>

#include "eyes.hpp"
#include "match/match.hpp"
#include "window/table/hand_layout.hpp"

namespace war::test {
namespace {

HandLayout hand_in(Point size, int cards, Pointing pointing = Pointing::mouse) {
  const ScreenLayout screen = lay_out_screen(size, 1, {}, pointing, ScreenUse::game_with_hand);
  return lay_out_hand(screen.hand, screen.sizing, cards, cards);
}

void drag(const WarWindow& window, Point from, Point to) {
  for (const bool down : {true, false}) {
    const Point at = down ? from : to;
    window.move_to(static_cast<int>(at.x), static_cast<int>(at.y));
    window.button(1, down);
  }
}

}  // namespace

TEST_CASE("any hand fits its place on every screen, and each card has a target of its own") {
  for (const Point size : {Point{360, 640}, {640, 360}, {844, 390}, {768, 1024}, {800, 600}, {1366, 768}}) {
    const Box area = lay_out_screen(size, 1, {}, Pointing::touch, ScreenUse::game_with_hand).hand;
    for (int cards = 2; cards <= largest_hand; ++cards) {
      const HandLayout layout = hand_in(size, cards, Pointing::touch);
      const bool fits = std::ranges::all_of(layout.places, [&](const HandLayout::Place& place) {
        const auto reaches = [&](const HandLayout::Place& other) {
          return contains(other.reach, centre_of(place.reach));
        };
        return contains(area, place.card.low) && contains(area, place.card.high) &&
               size_of(place.reach).x >= (cards <= 5 ? 44.0F : 32.0F) &&
               std::ranges::count_if(layout.places, reaches) == 1;
      });
      CHECK_MESSAGE(fits, cards, " cards at ", size.x);
    }
  }
}

TEST_CASE("cards are played by click and by drag, and one that is dragged back is not") {
  const Home home{"reduced_motion = true\nopen_hands = true\n"};
  WarWindow window{home, {"--variant", "strategy", "--deal", "42", "--name", "Ann", "--name", "Ben"}};
  const HandLayout hand = hand_in({800, 600}, 5);
  Game game = deal_of(42, "strategy");
  const auto play = [&](int place) {
    const View view = game.view(game.turn()->seat);
    game.lay(in_order(view.hand(), game.rules().settings()).at(place));
  };
  CHECK(eventually([&] {
    return card_seen(window.screenshot(), hand.places[2].card) ==
           to_string(in_order(game.view(Seat::two).hand(), game.rules().settings()).at(2));
  }));
  click_on(window, hand.places[4].reach);
  play(4);
  drag(window, centre_of(hand.places[1].reach), centre_of(hand.places[3].reach));
  drag(window, centre_of(hand.places[0].reach), {400, 200});
  play(0);
  window.wait_for_title("round 1");
  window.quit();
  CHECK(home.autosaves().at(0).moves() == game.moves());
}

TEST_CASE("a game against the computer is played out by keys, reviewed, and tried again") {
  const Home home{"reduced_motion = true\nspeed = 'instant'\n"};
  WarWindow window{home,
                   {"--variant", "strategy", "--set", "lowest_rank=10", "--deal", "42", "--player", "person",
                    "--player", "hard"}};
  window.press("c Escape");
  REQUIRE(eventually([&] {
    window.press("1");
    const auto saves = home.autosaves();
    return !saves.empty() && saves[0].position().outcome != Outcome::unfinished;
  }));
  const std::string at_end = window.title();
  window.press("r");
  window.catch_up();
  // It draws for as long as it is working.
  REQUIRE(eventually([&] { return window.frames_drawn_in(std::chrono::milliseconds{700}) == 0; }));
  window.press("Up Return");
  CHECK(eventually([&] { return window.title() != at_end; }));
  window.quit();
}

}  // namespace war::test

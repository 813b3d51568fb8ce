// Where the table puts things, and how its cards move. None of it needs a display.
#include <doctest/doctest.h>

#include "eyes.hpp"
#include "match/match.hpp"
#include "window/table/hand_layout.hpp"
#include "window/table/instant.hpp"

namespace war::test {
namespace {

bool is_inside(Box inner, Box outer) {
  return inner.low.x >= outer.low.x && inner.low.y >= outer.low.y && inner.high.x <= outer.high.x &&
         inner.high.y <= outer.high.y;
}

bool overlap(Box one, Box other) {
  return one.low.x < other.high.x && other.low.x < one.high.x && one.low.y < other.high.y &&
         other.low.y < one.high.y;
}

constexpr std::array<Point, 8> shapes{
    {{360, 640}, {390, 844}, {640, 360}, {844, 390}, {768, 1024}, {800, 600}, {1366, 768}, {2560, 1080}}};

void check_fits(const Snapshot& table, Point size, const Preferences& preferences) {
  const ScreenLayout screen = lay_out_screen(size, 1, preferences);
  const TableLayout layout =
      lay_out_table(screen.table, screen.sizing.table_scale, table.table(), table.settings(),
                    {.heading = !menu_has_title(screen), .lead = true});
  std::vector<Box> fixed;
  for (const Seat seat : table.table()) {
    const SeatLayout& own = layout.seats[seat];
    fixed.insert(fixed.end(), {own.portrait, own.name, own.pile});
  }
  const auto is_clear = [&](Box card) {
    return std::ranges::none_of(fixed, [&](Box other) { return overlap(card, other); });
  };
  bool fits = std::ranges::all_of(fixed, [&](Box box) { return is_inside(box, screen.table); });
  for (const Seat seat : table.table()) {
    for (const CardPlace& card : card_places(layout, table, seat))
      fits = fits && is_inside(card.box, layout.seats[seat].area) && is_clear(card.box);
  }
  CHECK(fits);
}

GameScene scene_of(const Game& game) {
  return {.state = {game.rules(), {}, {}, {}, game.snapshot(), {}, {}, false, {}, {}}};
}

/// The way to the game's next battle, which begins at time zero.
Motion motion_of_next_battle(Game& game) {
  Motion motion{scene_of(game), {}, Time{}};
  game.play_battle();
  motion.show(scene_of(game), {}, Time{});
  return motion;
}

}  // namespace

TEST_CASE("the deepest war fits on every shape of screen, and covers nothing") {
  for (int seats = fewest_seats; seats <= most_seats; ++seats) {
    for (const char* const changes : {"", "war_down=0", "face_up=3 war_down=10 won_cards=reshuffle"}) {
      const std::vector<Card> sevens(most_cards / seats, Card{Rank::seven, Suit::clubs});
      Game game{rules_of("classic", changes), Start{Piles(seats, Pile{sevens})}};
      game.play_round();
      REQUIRE(game.snapshot().seat(Seat::one).laid.size() == sevens.size());
      CAPTURE(seats);
      CAPTURE(changes);
      Preferences cramped;
      cramped.text_size = TextSize::largest;
      cramped.show_log = true;
      for (const Point size : shapes) {
        CAPTURE(size.x);
        check_fits(game.snapshot(), size, {});
        check_fits(game.snapshot(), size, cramped);
      }
    }
  }
}

TEST_CASE("every card of a double war shows its upright corner, and every pile is on the side of its key") {
  Game game = deal_of(42);
  game.play_out(14);
  for (const Point size : shapes) {
    CAPTURE(size.x);
    for (const Seat seat : game.snapshot().table()) {
      const std::vector<CardPlace> places =
          card_places(layout_for(game.snapshot(), size), game.snapshot(), seat);
      REQUIRE(places.size() == 7);
      for (auto card = places.begin(); card != places.end(); ++card) {
        const Box corner{card->box.low, between(card->box.low, card->box.high, 0.35F)};
        CHECK(size_of(card->box).x >= (std::min(size.x, size.y) < 600 ? 34 : 60));
        CHECK(std::none_of(card + 1, places.end(),
                           [&](const CardPlace& later) { return overlap(corner, later.box); }));
      }
    }
    for (int seats = fewest_seats; seats <= most_seats; ++seats) {
      const TableLayout layout = layout_for(deal_of(1, "classic", seats).snapshot(), size);
      for (const Seat seat : all_seats(seats))
        CHECK((centre_of(layout.seats[seat].pile).x < size.x / 2) ==
              contains("QZ", name_of(seat_key(seat)).english()));
    }
  }
}

TEST_CASE("under a finger, cards are large, text is legible, and each seat has a target of its own") {
  constexpr float density = 3;
  for (const Point size : shapes) {
    CAPTURE(size.x);
    const ScreenLayout screen = lay_out_screen(size * density, density, {}, Pointing::touch);
    CHECK(screen.sizing.compact == (size.x < 640 || size.y < 480));
    CHECK(screen.sizing.least_text >= 14 * 1.164F * density);
    CHECK(std::min(size_of(screen.menu).y, size_of(screen.timeline).y) >= 44 * density);
    for (int seats = fewest_seats; seats <= most_seats; ++seats) {
      const Snapshot table = deal_of(1, "classic", seats).snapshot();
      const TableLayout layout =
          lay_out_table(screen.table, screen.sizing.table_scale, table.table(), table.settings());
      CHECK(layout.card.x >= (seats == 2 ? 95.0F : 68.0F) * density);
      CHECK(size_of(layout.seats[Seat::one].reach).x >= 44 * density);
      CHECK_FALSE(overlap(layout.seats[Seat::one].reach, layout.seats[Seat::two].reach));
    }
  }
}

TEST_CASE("on a small phone, cards stay large enough to read and clear of their sums, whatever is on") {
  for (const Point size : {Point{360, 640}, {844, 390}, {640, 360}}) {
    for (const char* const changes : {"", "hand=5 won_cards=trunk"}) {
      for (int seats = fewest_seats; seats <= most_seats; ++seats) {
        const Settings settings = rules_of("addition", changes).settings();
        const ScreenLayout screen =
            lay_out_screen(size, 1, {}, Pointing::touch,
                           has_hands(settings) ? ScreenUse::game_with_hand : ScreenUse::game, true);
        const float unit = screen.sizing.table_scale;
        const TableLayout layout =
            lay_out_table(screen.table, unit, all_seats(seats), settings,
                          {.heading = !menu_has_title(screen), .lead = true, .hand = has_hands(settings)});
        INFO(size.x, " wide, ", seats, " seats ", std::string{changes});
        CHECK(layout.card.x >= (size.x == 640 ? 28 : 36));
        for (const Seat seat : all_seats(seats))
          CHECK_FALSE(overlap(layout.seats[seat].battle, layout.seats[seat].score));
      }
    }
  }
}

TEST_CASE("among people, Q sits above Z and P above M") {
  for (const int seats : {3, 4}) {
    TableLayout layout = layout_for(deal_of(1, "classic", seats).snapshot());
    seat_by_keys(layout, all_seats(seats));
    const auto height = [&](Seat seat) { return centre_of(layout.seats[seat].pile).y; };
    CHECK(height(Seat::one) < height(Seat::three));
    CHECK(height(Seat::two) < height(seat_at(seats - 1)));
  }
}

TEST_CASE("at the smallest window, the cards of Strategy War can be read") {
  const ScreenLayout screen = lay_out_screen({smallest_window_width, smallest_window_height}, 1, {},
                                             Pointing::mouse, ScreenUse::game_with_hand);
  const Settings settings = rules_of("strategy").settings();
  CHECK(lay_out_table(screen.table, screen.sizing.table_scale, all_seats(2), settings,
                      {!menu_has_title(screen), true, true})
            .card.x >= 48);
  CHECK(size_of(lay_out_hand(screen.hand, screen.sizing, 5, 5).places.at(0).card).x >= 48);
}

TEST_CASE("only the cards that decide a war lie in the middle, and they lie opposite each other") {
  // The queen has dropped out, and must not seem to lose to the 9.
  Game game = game_of("KS 2S 3S 9S\nKH 2H 3H 4H\nQC 5C");
  game.play_round();
  const Snapshot table = game.snapshot();
  CHECK_FALSE(card_places(layout_for(table), table, Seat::three).back().decides);

  game = deal_of(42);
  game.play_out(14);
  for (const Point size : shapes) {
    const TableLayout layout = layout_for(game.snapshot(), size);
    const auto centre = [&](Seat seat) {
      return centre_of(card_places(layout, game.snapshot(), seat).back().box);
    };
    const Point apart = centre(Seat::one) - centre(Seat::two);
    CHECK(std::min(std::abs(apart.x), std::abs(apart.y)) < 1);
  }
}

TEST_CASE(
    "a battle's cards leave the pile face down, and the counts change only when the winner has been shown") {
  Game game = deal_of(1);
  Motion motion = motion_of_next_battle(game);
  const TableLayout layout = layout_for(game.snapshot());
  const auto at = [&](float time) { return instant_of(motion.leg_at(Time{}), time, layout, Seat::one); };
  CHECK(at(0).sprites.empty());
  CHECK(centre_of(at(0.15F).sprites.at(0).box).x < centre_of(layout.seats[Seat::one].battle).x);
  CHECK(at(0.15F).sprites.at(0).look.turned < 0.5F);
  CHECK(at(0.55F).count[Seat::one] == 26);
  const Instant rest = at(long_after);
  CHECK(rest.sprites.at(0).box == battle_place(layout, Seat::one, 0));
  CHECK(rest.sprites.at(0).look.glow == 1);
  CHECK(rest.sprites.at(1).look.dimmed == 1);
  CHECK(rest.count[Seat::one] == 27);
  CHECK(motion.take_sounds(Time{Seconds{1}}) == std::vector{Sound::flip});

  motion.show(scene_of(deal_of(1)), {}, Time{Seconds{2}});
  CHECK(motion.end_time() == Time{Seconds{2}});
}

TEST_CASE("in a war the stakes go down one by one, and one's own card turns last") {
  Game game = game_of("5S 2S 3S 7S\n5H 2H AH 8H");
  game.play_battle();
  Motion motion = motion_of_next_battle(game);
  const TableLayout layout = layout_for(game.snapshot());
  const auto at = [&](float time) {
    return instant_of(motion.leg_at(Time{}), time, layout, Seat::one).sprites;
  };
  CHECK(at(0.4F).size() == 4);
  CHECK(at(0.7F).size() == 6);
  const std::vector<Sprite> beat = at(1.5F);
  CHECK(beat.at(3).look.turned == 0);
  CHECK(beat.at(7).look.turned == 1);
  CHECK(at(1.8F).at(1).look.turned == 0);
  CHECK(at(2.3F).at(1).look.turned == 1);
  const std::vector<Sound> sounds = motion.take_sounds(Time{Seconds{3}});
  CHECK(std::ranges::count(sounds, Sound::stake) == 2);
  CHECK(std::ranges::count(sounds, Sound::roll) == 1);
}

TEST_CASE("the card that wins the last battle does not glow if its player has lost the game") {
  Game game = game_of("KS KH 2S\n3S 3H AS", "", "trunks");
  game.play_out(10);
  REQUIRE(game.snapshot().taker() != game.snapshot().result().winner);
  const Leg rest{game.snapshot(), game.snapshot()};
  for (const Sprite& sprite : instant_of(rest, long_after, layout_for(rest.to), {}).sprites)
    CHECK(sprite.look.glow == 0);
}

}  // namespace war::test

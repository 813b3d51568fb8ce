// The parts of drawing that need no display: layout, motion, colours and sounds.
#include <doctest/doctest.h>

#include <cmath>

#include "eyes.hpp"
#include "war/text/unicode.hpp"
#include "window/gestures.hpp"
#include "window/table/motion.hpp"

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

/// As WCAG 2 defines it.
double contrast(Colour one, Colour other) {
  const auto luminance = [](Colour colour) {
    const auto linear = [](double part) {
      return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    const ImVec4 parts = ImGui::ColorConvertU32ToFloat4(colour);
    return 0.2126 * linear(parts.x) + 0.7152 * linear(parts.y) + 0.0722 * linear(parts.z) + 0.05;
  };
  return std::max(luminance(one) / luminance(other), luminance(other) / luminance(one));
}

constexpr std::array<Point, 8> shapes{
    {{360, 640}, {390, 844}, {640, 360}, {844, 390}, {768, 1024}, {800, 600}, {1366, 768}, {2560, 1080}}};

void check_fits(const Snapshot& table, Point size, const Preferences& preferences) {
  const ScreenLayout screen = lay_out_screen(size, 1, preferences);
  const TableLayout layout =
      lay_out_table(screen.table, screen.sizing.table_scale, table.table(), table.settings());
  bool fits = true;
  for (const Seat seat : table.table()) {
    fits = fits && is_inside(layout.seats[seat].plate, screen.table);
    for (const Box card : card_places(layout, table, seat)) {
      fits = fits && is_inside(card, screen.table) && !overlap(card, layout.band);
      for (const Seat other : table.table()) {
        fits = fits && !overlap(card, layout.seats[other].pile) && !overlap(card, layout.seats[other].plate);
        fits = fits && (other == seat || !overlap(card, box_around(layout.seats[other].battle, layout.card)));
      }
    }
  }
  CHECK(fits);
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
      const std::vector<Box> places = card_places(layout_for(game.snapshot(), size), game.snapshot(), seat);
      REQUIRE(places.size() == 7);
      for (auto card = places.begin(); card != places.end(); ++card) {
        const Box corner{card->low, between(card->low, card->high, 0.55F)};
        CHECK(size_of(*card).x >= (std::min(size.x, size.y) < 600 ? 34 : 80));
        CHECK(std::none_of(card + 1, places.end(), [&](Box later) { return overlap(corner, later); }));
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
            lay_out_table(share_felt(screen.table, unit, false, has_hands(settings)).seats, unit,
                          all_seats(seats), settings);
        INFO(size.x, " wide, ", seats, " seats ", std::string{changes});
        CHECK(layout.card.x >= (size.x == 640 ? 28 : 36));
        for (const Seat seat : all_seats(seats))
          CHECK_FALSE(overlap(box_around(layout.seats[seat].battle, layout.card), layout.seats[seat].score));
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

TEST_CASE("a finger taps, drags sideways or scrolls, and a second does not disturb it") {
  using Stage = Touched::Stage;
  Gestures gestures;
  CHECK(gestures.take({1, Stage::landed, {50, 50}}, 10).empty());
  CHECK(gestures.take({2, Stage::landed, {200, 50}}, 10).empty());
  CHECK(gestures.take({2, Stage::lifted, {200, 50}}, 10).empty());
  SUBCASE("tap") {
    CHECK(gestures.take({1, Stage::moved, {54, 56}}, 10).empty());
    const InputEvents tap = gestures.take({1, Stage::lifted, {54, 56}}, 10);
    REQUIRE(tap.size() == 3);
    CHECK(std::get<MouseMoved>(tap[0]).to == Point{50, 50});
  }
  SUBCASE("drag") {
    CHECK(std::get<ButtonChanged>(gestures.take({1, Stage::moved, {80, 55}}, 10).at(1)).down);
    CHECK_FALSE(std::get<ButtonChanged>(gestures.take({1, Stage::cancelled, {}}, 10).at(0)).down);
  }
  SUBCASE("scroll") {
    CHECK(std::get<Pulled>(gestures.take({1, Stage::moved, {52, 20}}, 10).back()).by == -30);
    CHECK(std::get<Pulled>(gestures.take({1, Stage::moved, {90, 25}}, 10).back()).by == 5);
    CHECK(gestures.take({1, Stage::lifted, {90, 25}}, 10).empty());
  }
}

TEST_CASE("text that has no font is lettered by the word where letters join, and in the order to draw") {
  TextImageCache pieces;
  const auto has_font = [](char32_t character) { return character < 0x100; };
  const std::string shown = pieces.replace("小明 v علي حسن!", 0, has_font);
  std::string drawn;
  for (const char32_t character : code_points(shown)) {
    std::string part = to_utf8({&character, 1});
    for (const auto& [piece, glyph] : pieces.glyphs())
      part = glyph.code == character ? "[" + piece.text + "]" : part;
    drawn += part;
  }
  CHECK(drawn == std::string{"[小][明] v ["} + "حسن" + "] [" + "علي" + "]!");
  CHECK(pieces.tidy());
  CHECK(pieces.replace(shown, 0, has_font) == shown);
  CHECK_FALSE(pieces.tidy());
}

TEST_CASE("motion starts at the pile, ends at rest, and tells the outcome only near its end") {
  Game game = deal_of(1);
  Motion motion{game.snapshot()};
  game.play_battle();
  const Time start{Seconds{100}};
  motion.show(game.snapshot(), start, Seconds{1});
  const TableLayout layout = layout_for(game.snapshot());

  CHECK(motion.instant(layout, start).sprites.empty());
  CHECK(motion.told(start + Seconds{0.5}).phase() == Phase::dealt);
  const Sprite flying = motion.instant(layout, start + Seconds{0.4}).sprites.at(0);
  CHECK(flying.centre.x > centre_of(layout.seats[Seat::one].pile).x);
  CHECK(flying.centre.x < layout.seats[Seat::one].battle.x);
  CHECK(flying.look.turned < 0.5F);
  const Sprite landed = motion.instant(layout, start + Seconds{1}).sprites.at(0);
  CHECK(landed.centre.x == doctest::Approx(layout.seats[Seat::one].battle.x));
  CHECK(landed.winning);
  CHECK(motion.take_sounds(start + Seconds{1}) == std::vector{Sound::flip});

  motion.show(deal_of(1).snapshot(), start + Seconds{2}, Seconds{1});
  CHECK_FALSE(motion.moving(start + Seconds{2}));
}

TEST_CASE("text has a contrast of 4.5 to 1 on every ground that it is drawn on") {
  using namespace palette;
  for (const Colour ground : {well, panel, control, hovered, chosen}) {
    for (const Colour words : {text, quiet_text}) CHECK(contrast(words, ground) >= 4.5);
  }
  for (const Colour ground :
       {war_red, good, middling, felts[0], felts[1], felts[2], felts[3], felts[4], felts[5]})
    CHECK(contrast(text, ground) >= 4.5);
  for (const Colour ground : hues) CHECK(contrast(ink, ground) >= 4.5);
  for (const Colour ground : {gold, pale_gold, quiet_text}) CHECK(contrast(ink, ground) >= 4.5);
  for (const Colour words : {gold, error_text}) CHECK(contrast(words, panel) >= 4.5);
  for (const Colour felt : felts) {
    // The title and the board of unseen cards lie in the shade of the table's edge, or of their own
    // ground.
    const ImVec4 lit = ImGui::ColorConvertU32ToFloat4(felt);
    const Colour edge = ImGui::ColorConvertFloat4ToU32({lit.x * 0.88F, lit.y * 0.88F, lit.z * 0.88F, 1});
    const Colour board = ImGui::ColorConvertFloat4ToU32({lit.x * 0.75F, lit.y * 0.75F, lit.z * 0.75F, 1});
    CHECK(contrast(pale_gold, edge) >= 4.5);
    for (const Colour words : {quiet_text, pale_gold}) CHECK(contrast(words, board) >= 4.5);
    for (const Colour words : {text, quiet_text, gold, error_text})
      CHECK(contrast(words, shaded(felt)) >= 4.5);
  }
}

TEST_CASE("each sound is audible, does not clip, and fades out without a click") {
  for (int sound = 0; sound < sound_count; ++sound) {
    const auto samples = synthesise(static_cast<Sound>(sound));
    CHECK(std::ranges::max(samples) > 4000);
    CHECK(std::ranges::max(samples) < 30'000);
    CHECK(std::abs(samples.back()) < 50);
  }
}

}  // namespace war::test

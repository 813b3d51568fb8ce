// The parts of drawing that need no display: layout, motion, colours and sounds.
#include <doctest/doctest.h>

#include <cmath>

#include "eyes.hpp"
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

void check_fits(const Snapshot& table, const Preferences& preferences) {
  const ScreenLayout screen = lay_out_screen({800, 600}, 1, preferences);
  const TableLayout layout = lay_out_table(screen.table, screen.text_scale, table);
  bool fits = true;
  for (const Seat seat : table.table()) {
    fits = fits && is_inside(layout.seats[seat].plate, screen.table);
    for (const Point place : card_places(layout, table, seat)) {
      const Box card = box_around(place, layout.card);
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

TEST_CASE("the deepest war fits at 800 by 600, and covers nothing") {
  for (int seats = fewest_seats; seats <= most_seats; ++seats) {
    for (const char* const changes : {"", "war_down=0", "face_up=3 war_down=10 won_cards=reshuffle"}) {
      const std::vector<Card> sevens(most_cards / seats, Card{Rank::seven, Suit::clubs});
      Game game{rules_of("classic", changes), Start{Hands(seats, Pile{sevens})}};
      game.play_round();
      REQUIRE(game.snapshot().seat(Seat::one).laid.size() == sevens.size());
      CAPTURE(seats);
      CAPTURE(changes);
      check_fits(game.snapshot(), {});
      Preferences cramped;
      cramped.text_size = TextSize::largest;
      cramped.show_log = true;
      check_fits(game.snapshot(), cramped);
    }
  }
}

TEST_CASE("motion starts at the pile, ends at rest, and tells the outcome only near its end") {
  Game game = deal_of(1);
  Motion motion{game.snapshot()};
  game.play_battle();
  const Time start{Seconds{100}};
  motion.show(game.snapshot(), start, Seconds{1});
  const TableLayout layout = layout_for(game.snapshot());

  CHECK(motion.scene(layout, start).sprites.empty());
  CHECK(motion.told(start + Seconds{0.5}).phase() == Phase::dealt);
  const Sprite flying = motion.scene(layout, start + Seconds{0.4}).sprites.at(0);
  CHECK(flying.centre.x > centre_of(layout.seats[Seat::one].pile).x);
  CHECK(flying.centre.x < layout.seats[Seat::one].battle.x);
  CHECK(flying.look.turned < 0.5F);
  const Sprite landed = motion.scene(layout, start + Seconds{1}).sprites.at(0);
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
  for (const Colour ground : {war_red, good, middling, felts[0], felts[1], felts[2], felts[3]})
    CHECK(contrast(text, ground) >= 4.5);
  for (const Colour ground : {gold, pale_gold, quiet_text, seats[1], seats[2], seats[3]})
    CHECK(contrast(ink, ground) >= 4.5);
  for (const Colour words : {gold, error_text}) CHECK(contrast(words, panel) >= 4.5);
}

TEST_CASE("each sound is audible, does not clip, and fades out without a click") {
  for (const Sound sound : {Sound::flip, Sound::sweep, Sound::war, Sound::win}) {
    const auto samples = synthesise(sound);
    CHECK(std::ranges::max(samples) > 4000);
    CHECK(std::ranges::max(samples) < 30'000);
    CHECK(std::abs(samples.back()) < 50);
  }
}

}  // namespace war::test

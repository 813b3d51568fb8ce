// The parts of drawing that need no display: gestures, lettering, colours and sounds.
#include <doctest/doctest.h>

#include <cmath>

#include "war/text/unicode.hpp"
#include "window/gestures.hpp"
#include "window/look/fonts.hpp"
#include "window/sound/synth.hpp"

namespace war::test {
namespace {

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

}  // namespace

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

TEST_CASE("text has a contrast of 4.5 to 1 on every ground that it is drawn on") {
  using namespace palette;
  for (const Colour ground : {well, panel, control, hovered, chosen}) {
    for (const Colour words : {text, quiet_text}) CHECK(contrast(words, ground) >= 4.5);
  }
  for (const Colour ground :
       {war_red, good, middling, neutral, felts[0], felts[1], felts[2], felts[3], felts[4], felts[5]})
    CHECK(contrast(text, ground) >= 4.5);
  for (const Colour ground : hues) CHECK(contrast(ink, ground) >= 4.5);
  for (const Colour ground : {gold, pale_gold, quiet_text, handle}) CHECK(contrast(ink, ground) >= 4.5);
  for (const Colour words : {gold, error_text}) CHECK(contrast(words, panel) >= 4.5);
  for (const Colour ground : {paper, paper_shade, paper_gold, paper_green, white}) {
    for (const Colour words : {ink, quiet_ink, middling, chosen, war_red})
      CHECK(contrast(words, ground) >= 4.5);
  }
  CHECK(contrast(pale_gold, war_red) >= 4.5);
  for (const Colour felt : felts) {
    // Names and the heading lie towards the edge of the table, where it is at least this dark.
    for (const Colour words : {quiet_text, pale_gold})
      CHECK(contrast(words, mixed(felt, black, 0.15F)) >= 4.5);
  }
}

TEST_CASE("the built-in typefaces have the letters of every language, and large text is kerned") {
  Typefaces typefaces;
  for (const char32_t character : std::u32string_view{U"ąćęłńóśźżäöüßçéñ¿ãõґєіїЯ«»„“♣♦♥♠✓★\u202F"}) {
    for (const Typeface typeface : {Typeface::text, Typeface::bold, Typeface::slab})
      CHECK(typefaces.font_for(character, typeface) != nullptr);
  }
  CHECK(typefaces.kerning('W', 'A') < -0.02F);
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

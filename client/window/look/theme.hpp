// How War looks: every colour, typeface, size of text and radius. .ci/lint refuses a colour that is named
// anywhere else, and tests/client/window holds each pair of text and ground to a contrast of 4.5 to 1.
#pragma once

#include <imgui.h>

#include <array>

#include "assets/embedded.hpp"

namespace war {

using Colour = ImU32;

[[nodiscard]] constexpr Colour rgb(unsigned hex) {
  return IM_COL32(hex >> 16U, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU);
}

[[nodiscard]] constexpr Colour faded(Colour colour, float opacity) {
  const auto alpha = static_cast<unsigned>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity);
  return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

/// It is `from` at a share of 0, and `to` at 1.
[[nodiscard]] constexpr Colour mixed(Colour from, Colour to, float share) {
  Colour colour = 0;
  for (const unsigned shift : {0U, 8U, 16U, 24U}) {
    const auto start = static_cast<float>((from >> shift) & 0xFFU);
    const auto end = static_cast<float>((to >> shift) & 0xFFU);
    colour |= static_cast<unsigned>(start + (end - start) * share) << shift;
  }
  return colour;
}

namespace palette {

// Bars, chips and their buttons.
inline constexpr Colour well = rgb(0x0A1310);
inline constexpr Colour panel = rgb(0x101C18);
inline constexpr Colour control = rgb(0x22352E);
inline constexpr Colour hovered = rgb(0x314A40);
inline constexpr Colour line = rgb(0x4E6A5E);
inline constexpr Colour text = rgb(0xFFFFFF);
inline constexpr Colour quiet_text = rgb(0xCFE4D8);
inline constexpr Colour error_text = rgb(0xFFB0A8);

// Paper, and what is on it.
inline constexpr Colour paper = rgb(0xFBF7EC);
inline constexpr Colour paper_shade = rgb(0xF0EAD8);
inline constexpr Colour paper_line = rgb(0xCFC6AC);
inline constexpr Colour paper_gold = rgb(0xFDECBE);
inline constexpr Colour paper_green = rgb(0xE0F0E4);  // It lies under whatever is selected.
inline constexpr Colour handle = rgb(0x8FC9A5);
inline constexpr Colour ink = rgb(0x17241F);
inline constexpr Colour quiet_ink = rgb(0x55625B);

/// The main button of a screen, and the card to look at.
inline constexpr Colour gold = rgb(0xF4B73A);
inline constexpr Colour pale_gold = rgb(0xFFE29A);
inline constexpr Colour deep_gold = rgb(0xB98312);
/// Whatever is selected.
inline constexpr Colour chosen = rgb(0x1B6B43);
/// A war, and errors.
inline constexpr Colour war_red = rgb(0xC2261F);
inline constexpr Colour deep_red = rgb(0x74120E);
inline constexpr Colour good = rgb(0x1B6B43);
inline constexpr Colour middling = rgb(0x7D5A08);
/// What is neither good nor bad: news, a worked answer, or a card's value.
inline constexpr Colour neutral = rgb(0x274C8F);

inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour clear = faded(black, 0);

// Cards and trunks.
inline constexpr Colour black_suit = rgb(0x1B1A22);
inline constexpr Colour red_suit = rgb(0xC41A2B);
inline constexpr Colour green_suit = rgb(0x11702F);
inline constexpr Colour blue_suit = rgb(0x1552C4);
inline constexpr Colour beaten_card = rgb(0xE4E2DC);
inline constexpr Colour card_edge = rgb(0xF4F1E8);
inline constexpr Colour between_cards = rgb(0xA9A494);
inline constexpr Colour wood = rgb(0x6E4320);
inline constexpr Colour pale_wood = rgb(0x8E5A2C);
inline constexpr Colour dark_wood = rgb(0x3B220E);
inline constexpr Colour brass = rgb(0xD9A93C);

/// At the middle of the table, in the order of Felt. It darkens towards the edges.
inline constexpr std::array felts{rgb(0x237F4E), rgb(0x25659E), rgb(0x8F2F39),
                                  rgb(0x565F6C), rgb(0x63409A), rgb(0x24365E)};
/// It lies over the table while a dialog is open.
inline constexpr Colour dusk = faded(rgb(0x04170E), 0.95F);
/// In the order of Hue. A player's is always shown with their picture.
inline constexpr std::array hues{rgb(0xFFCB47), rgb(0x6CB8FF), rgb(0xFF9EC7), rgb(0x9BE59B),
                                 rgb(0xFF9D4D), rgb(0xC3A6FF), rgb(0x5FDDD0), rgb(0xFF7A70)};

}  // namespace palette

/// For the players' pictures.
namespace paint {

inline constexpr Colour ink = palette::black_suit;
inline constexpr Colour white = palette::white;
inline constexpr Colour grey = rgb(0x8D95A3);
inline constexpr Colour steel = rgb(0xC9D2DE);
inline constexpr Colour rose = rgb(0xF7A8B8);
inline constexpr Colour deep_rose = rgb(0xE5788F);
inline constexpr Colour green = rgb(0x4CAF50);
inline constexpr Colour pine = rgb(0x1F6B3A);
inline constexpr Colour night = rgb(0x1E2A5A);
inline constexpr Colour brown = rgb(0x8A5A34);
inline constexpr Colour tan = rgb(0xE2B77F);
inline constexpr Colour orange = rgb(0xF07F23);
inline constexpr Colour ginger = rgb(0xF2A354);
inline constexpr Colour yellow = rgb(0xFFD23F);
inline constexpr Colour red = rgb(0xDE3030);
inline constexpr Colour blue = rgb(0x2F7BDB);

}  // namespace paint

enum class Face {
  // These are for menus and dialogs, and follow Sizing::scale.
  body,
  bold,
  heading,
  // These three are only in dialogs, and are not made until one opens.
  title,
  subtitle,
  small,
  // These are for the table, and follow Sizing::table_scale.
  caption,
  label,
  display,
  // These two are large, so they hold only the characters that have been drawn in them.
  headline,
  huge,
};

struct FaceStyle {
  Typeface typeface{};
  float size = 0;          // The height of a line, at a scale of 1.
  float compact_size = 0;  // The same on a phone.
};

/// The height of ordinary text at a scale of 1.
inline constexpr float body_text_size = 17;

/// In the order of Face.
inline constexpr std::array<FaceStyle, 11> face_styles{{{Typeface::text, body_text_size, body_text_size},
                                                        {Typeface::bold, body_text_size, body_text_size},
                                                        {Typeface::slab, 26, 25},
                                                        {Typeface::slab, 35, 26},
                                                        {Typeface::slab, 20, 19},
                                                        {Typeface::text, 14, 14},
                                                        {Typeface::text, 15.5F, 15.5F},
                                                        {Typeface::slab, 22, 20},
                                                        {Typeface::slab, 38, 32},
                                                        {Typeface::slab, 54, 36},
                                                        {Typeface::slab, 88, 68}}};

/// Of corners, in lines of ordinary text.
namespace radius {

inline constexpr float small = 0.2F;
inline constexpr float medium = 0.5F;
inline constexpr float large = 1.1F;
/// This one is a share of the card's width.
inline constexpr float card = 0.07F;

}  // namespace radius

/// One of those radii, in pixels.
[[nodiscard]] constexpr float rounding_of(float radius, float scale) {
  return radius * body_text_size * scale;
}

}  // namespace war

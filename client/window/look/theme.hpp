// Every colour. tests/client/window holds each pair of text and ground to a contrast of 4.5 to 1.
#pragma once

#include <imgui.h>

#include <array>

namespace war {

using Colour = ImU32;

[[nodiscard]] constexpr Colour rgb(unsigned hex) {
  return IM_COL32(hex >> 16U, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU);
}

[[nodiscard]] constexpr Colour faded(Colour colour, float opacity) {
  const auto alpha = static_cast<unsigned>(static_cast<float>(colour >> IM_COL32_A_SHIFT) * opacity);
  return (colour & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

namespace palette {

// Grounds: the wood of the table, from its shadows to its lit edges.
inline constexpr Colour well = rgb(0x1C130E);
inline constexpr Colour panel = rgb(0x2E2018);
inline constexpr Colour control = rgb(0x4F3827);
inline constexpr Colour hovered = rgb(0x654832);
inline constexpr Colour chosen = rgb(0x2C5596);
inline constexpr Colour war_red = rgb(0xA81F22);
inline constexpr Colour good = rgb(0x1B6B3C);
inline constexpr Colour middling = rgb(0x7D5A08);
inline constexpr Colour wood = rgb(0x6E4320);
inline constexpr Colour gold = rgb(0xF5C451);
inline constexpr Colour pale_gold = rgb(0xFFDD8A);

// Text.
inline constexpr Colour text = rgb(0xFFF9EF);
inline constexpr Colour quiet_text = rgb(0xE6DAC8);
inline constexpr Colour error_text = rgb(0xFFB0A8);
inline constexpr Colour pale_red = rgb(0xFFCFC9);  // for a suit, on the felt
inline constexpr Colour ink = rgb(0x1B1A22);

inline constexpr Colour white = rgb(0xFFFFFF);
inline constexpr Colour black = rgb(0x000000);
inline constexpr Colour line = rgb(0x7A6047);

/// At the middle of the table, in the order of Felt. It darkens towards the edges.
inline constexpr std::array felts{rgb(0x1F7849), rgb(0x25659E), rgb(0x8F2F39),
                                  rgb(0x565F6C), rgb(0x63409A), rgb(0x24365E)};
/// A dialog lies on the same cloth, in shadow.
[[nodiscard]] constexpr Colour shaded(Colour felt) { return ((felt >> 1U) & 0x007F7F7FU) | IM_COL32_A_MASK; }
/// In the order of Hue. A player's is always shown with their picture.
inline constexpr std::array hues{rgb(0xF5C451), rgb(0x7CC4FF), rgb(0xFF9EC7), rgb(0x9BE59B),
                                 rgb(0xFFA45C), rgb(0xC3A6FF), rgb(0x5FDDD0), rgb(0xFF7A70)};

}  // namespace palette
}  // namespace war

// Where each card is in the atlas, and its pages made ready for OpenGL. assets/cards/make_atlas.py draws
// them.
#pragma once

#include "assets/embedded.hpp"
#include "view/preferences.hpp"
#include "window/look/theme.hpp"
#include "window/machine/geometry.hpp"

namespace war {

inline constexpr Point atlas_cell{384, 544};

struct AtlasCell {
  Png page{};
  Box pixels;
};

[[nodiscard]] AtlasCell cell_of(Card card, bool four_colours);
[[nodiscard]] AtlasCell cell_of(CardBack back);
[[nodiscard]] Colour ink_of(Suit suit, bool four_colours);

/// Five bits of red, six of green and five of blue. Flat colours lose nothing by it, and it halves the
/// memory.
struct MipLevel {
  int width = 0;
  int height = 0;
  std::vector<std::uint16_t> pixels;
};

/// The page at full size, then at each half of that.
[[nodiscard]] std::vector<MipLevel> decode_page(Png page);

}  // namespace war

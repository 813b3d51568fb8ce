// A card that shows a plain number, or a fraction.
#pragma once

#include <span>

#include "window/cards/card_textures.hpp"

namespace war {

enum class Pips { none, to_count };

/// `numbers` is one, or a top and a bottom. `turned` is as in a CardLook.
void draw_number_card(const Painter& painter, CardTextures& backs, Box box, std::span<const int> numbers,
                      float turned, Pips pips);

}  // namespace war

// Where a hand's cards, words and buttons go. It is pure geometry, like the table's layout.
#pragma once

#include <array>
#include <vector>

#include "window/look/sizing.hpp"

namespace war {

struct HandLayout {
  struct Place {
    Box card;
    Box reach;  // the part that its neighbours leave showing
    float angle = 0;
  };

  Box words;
  std::array<Box, 2> buttons;
  Box fan;
  float lift = 0;  // of a selected card
  std::vector<Place> places;
};

/// The cards are sized for a hand of `most`, so that they do not grow as it runs out.
[[nodiscard]] HandLayout lay_out_hand(Box area, const Sizing& sizing, int cards, int most);

}  // namespace war

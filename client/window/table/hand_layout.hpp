// Where a hand's cards, words and buttons go. It is pure geometry, like the table's layout.
#pragma once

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
  /// For Show my cards. It lies where the words otherwise are, well away from any card or button, so that
  /// pressing one thing twice can neither play a card nor show a hand.
  Box uncover;
  Box hint;
  // A wide hand has the first of these, and a narrow one the other two.
  Box unseen;
  Box back;
  Box bar;
  Box board;  // It is empty if it is not wanted, or if there is no room.
  Box fan;
  float lift = 0;  // of a selected card
  std::vector<Place> places;
};

/// The cards are sized for a hand of `most`, so that they do not grow as it runs out.
[[nodiscard]] HandLayout lay_out_hand(Box area, const Sizing& sizing, int cards, int most,
                                      bool wants_board = true);

}  // namespace war

// How one seat's picture, name, piles and cards share its part of the table.
#pragma once

#include <vector>

#include "window/table/table_layout.hpp"

namespace war {

struct SeatArea {
  Box box;
  // These two are as in a SeatLayout.
  float inwards = 1;
  float outwards = 1;
  /// Its battle cards are in the middle, with its piles on one side and its stakes on the other. Otherwise
  /// they are at the inner edge, and the stakes come between.
  bool has_whole_row = false;
};

struct SeatStyle {
  /// Where the picture and the name go.
  enum class Plate { beside, over_piles, across };

  Plate plate{};
  // These two are in card widths, and are 0 for what is left out.
  float pile = 0;
  float won = 0;
  bool stakes_share_column = false;  // with the pile
};

/// From the roomiest to the tightest. With a hand to look at, the piles may go altogether.
[[nodiscard]] std::vector<SeatStyle> seat_styles(bool has_hand);

class SeatFitting {
 public:
  SeatFitting(const SeatArea& area, SeatStyle style, const Settings& settings, float unit);

  [[nodiscard]] float widest_card() const;
  [[nodiscard]] SeatLayout place(Point card) const;

 private:
  /// The box between two distances from the outer side, and between two from the edge that is away from the
  /// band.
  [[nodiscard]] Box part(Point across, Point down) const;
  [[nodiscard]] Box card_at(float across, float down, Point size) const;
  void place_strip(SeatLayout& own, Point across, float top, float card_width) const;
  void place_count(SeatLayout& own) const;

  SeatArea area_;
  SeatStyle style_;
  Settings settings_;
  float unit_;
  Box room_;
  // These are in pixels.
  float strip_;  // the height of a plate that is not beside the piles
  float plate_;  // the width of one that is
  float score_;
  // These are in card widths.
  float battle_;
  float piles_;
  float stakes_;
};

}  // namespace war

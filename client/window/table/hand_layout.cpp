#include "window/table/hand_layout.hpp"

#include "window/table/table_layout.hpp"

namespace war {
namespace {

/// The words and the buttons stand on each side of the cards.
void place_beside(HandLayout& layout, Box room, const Sizing& sizing) {
  const float unit = sizing.table_scale;
  const float gap = 5 * unit;
  const Point button{96 * unit, std::max(sizing.target, 36 * unit)};
  const float side = std::max(150 * unit, size_of(room).x * 0.18F);
  const Point middle{room.high.x - side / 2, centre_of(room).y};
  layout.words = {room.low + Point{3 * gap, 0}, {room.low.x + side, room.high.y}};
  layout.uncover = box_around(centre_of(layout.words) - Point{3 * gap, 0}, {side - 9 * gap, 1.3F * button.y});
  layout.hint = box_around(middle - Point{0, (button.y + gap) / 2}, button);
  layout.unseen = box_around(middle + Point{0, (button.y + gap) / 2}, button);
  layout.fan = {{room.low.x + side, room.low.y}, {room.high.x - side, room.high.y}};
}

/// They share a bar under the cards.
void place_below(HandLayout& layout, Box area, const Sizing& sizing) {
  const float unit = sizing.table_scale;
  const float gap = 8 * unit;
  const float height = std::max(sizing.target, 36 * unit);
  layout.bar = {{area.low.x, area.high.y - height - gap}, area.high};
  const Box row = box_around(centre_of(layout.bar), {size_of(area).x - 2 * gap, height});
  layout.back = {row.low, row.low + Point{height, height}};
  layout.hint = {{row.high.x - 76 * unit, row.low.y}, row.high};
  layout.words = {{layout.back.high.x + gap, row.low.y}, {layout.hint.low.x - gap, row.high.y}};
  layout.uncover = {layout.words.low + Point{2 * gap, 0}, layout.words.high - Point{2 * gap, 0}};
}

HandLayout share_out(Box area, const Sizing& sizing, bool wants_board) {
  const float unit = sizing.table_scale;
  const float board = 42 * unit;
  const bool is_wide = size_of(area).x > 620 * unit && size_of(area).x > 2.8F * size_of(area).y;
  HandLayout layout;
  Box room = grown(area, -5 * unit);
  if (!is_wide) {
    place_below(layout, area, sizing);
    room.high.y = layout.bar.low.y - 5 * unit;
  }
  if (wants_board && size_of(room).y > board + 100 * unit) {
    layout.board = {room.low + Point{3 * unit, 0}, {room.high.x - 3 * unit, room.low.y + board}};
    room.low.y += board + 6 * unit;
  }
  const Point margin{(size_of(room).x < 300 * unit ? 5.0F : 14.0F) * unit, 0};
  layout.fan = {room.low + margin, room.high - margin};
  if (is_wide) place_beside(layout, room, sizing);
  return layout;
}

}  // namespace

HandLayout lay_out_hand(Box area, const Sizing& sizing, int cards, int most, bool wants_board) {
  constexpr float least_showing = 0.45F;  // of a card's width or height
  HandLayout layout = share_out(area, sizing, wants_board);
  const Point room = size_of(layout.fan);
  // A second row, where a finger could not tell the cards of one apart.
  const int rows = most > 5 && room.x / as_float(most + 1) < sizing.target ? 2 : 1;
  const int per_row = (most + rows - 1) / rows;
  const float heights = 1.18F + least_showing * as_float(rows - 1);
  const float covered = as_float(per_row - 1);
  const float finger = std::min(sizing.target, room.x / (as_float(per_row) + 0.5F));
  const Point card = card_of_width(std::min(
      {room.y / heights / card_height, room.x / (1 + least_showing * covered), room.x - finger * covered}));
  const float pitch = std::min(card.x * 0.9F, (room.x - card.x) / as_float(std::max(per_row - 1, 1)));
  layout.lift = card.y * 0.09F;

  for (int place = 0; place < cards; ++place) {
    const int row = place / per_row;
    const int in_row = std::min(per_row, cards - row * per_row);
    const float from_middle = as_float(place % per_row) - as_float(in_row - 1) / 2;
    const float bend = from_middle / as_float(std::max(per_row - 1, 4));
    const float down = (as_float(row) - as_float(rows - 1) / 2) * least_showing + 0.01F + 0.2F * bend * bend;
    const Box box = box_around(centre_of(layout.fan) + Point{from_middle * pitch, down * card.y}, card);
    Box reach = box;
    if (place % per_row < in_row - 1) reach.high.x = box.low.x + pitch;
    if (row == 0 && cards > per_row) reach.high.y = box.low.y + least_showing * card.y;
    // A finger that strays from Show my cards must not come down on a card.
    if (size_of(layout.bar).y > 0)
      reach.high.y = std::min(reach.high.y, layout.bar.low.y - 18 * sizing.table_scale);
    layout.places.push_back({box, reach, 0.22F * bend});
  }
  return layout;
}

}  // namespace war

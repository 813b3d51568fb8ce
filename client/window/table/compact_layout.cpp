#include "window/table/seating.hpp"

namespace war {
namespace {

constexpr float close_gap = 0.1F;  // in card widths
constexpr float close_fan = 0.3F;

struct SeatArea {
  Box box;
  bool plate_on_top = false;
  float inwards = 1;
};

struct Plan {
  Box band;
  PerSeat<SeatArea> areas;
};

/// How a seat's piles stand to its battle cards.
struct PileArrangement {
  float pile = 1;         // in card widths
  bool own_line = false;  // Otherwise they share a line.
};

/// On a low and crowded table, the cards need the room more than the banner does.
float band_for(Box area, float unit, int seats) {
  return (seats > 2 && size_of(area).y < 270 * unit ? 32 : band_height) * unit;
}

Plan in_rows(Box area, float unit, int seats) {
  const float height = (size_of(area).y - band_for(area, unit, seats)) / as_float(seats);
  const int above = (seats + 1) / 2;
  const float band = area.low.y + height * as_float(above);
  Plan plan{{{area.low.x, band}, {area.high.x, band + band_for(area, unit, seats)}}, {}};
  for (const Seat seat : all_seats(seats)) {
    const int row = (index_of(seat) + seats - 1) % seats;
    const float top = area.low.y + height * as_float(row) + (row < above ? 0 : band_for(area, unit, seats));
    plan.areas[seat] = {
        {{area.low.x, top}, {area.high.x, top + height}}, row < above, sits_left(seat) ? 1.0F : -1.0F};
  }
  return plan;
}

Plan in_columns(Box area, float unit, int seats) {
  const float width = size_of(area).x / as_float(seats);
  Plan plan{{area.low, {area.high.x, area.low.y + band_for(area, unit, seats)}}, {}};
  for (const Seat seat : all_seats(seats)) {
    const int column = index_of(seat) / 2 + (sits_left(seat) ? 0 : (seats + 1) / 2);
    const float left = area.low.x + width * as_float(column);
    plan.areas[seat] = {
        {{left, plan.band.high.y}, {left + width, area.high.y}}, false, sits_left(seat) ? 1.0F : -1.0F};
  }
  return plan;
}

Plan in_quarters(Box area, float unit, int seats) {
  Plan plan{box_around(centre_of(area), {size_of(area).x, band_for(area, unit, seats)}), {}};
  for (const Seat seat : all_seats(seats)) {
    const Quarter quarter = quarter_of(seat, seats);
    Box box = area;
    (quarter.top ? box.high.y : box.low.y) = quarter.top ? plan.band.low.y : plan.band.high.y;
    if (!quarter.whole_width) (quarter.left ? box.high.x : box.low.x) = centre_of(area).x;
    plan.areas[seat] = {box, quarter.top, quarter.left ? 1.0F : -1.0F};
  }
  return plan;
}

/// Cuts a strip off the side of `box` where the plate is.
Box cut_strip(Box& box, float height, float gap, bool from_top) {
  const Box strip = from_top ? Box{box.low, {box.high.x, box.low.y + height}}
                             : Box{{box.low.x, box.high.y - height}, box.high};
  (from_top ? box.low.y : box.high.y) += from_top ? height + gap : -height - gap;
  return strip;
}

/// Places the plate and the sum, and returns what is left for cards.
Box place_words(SeatLayout& own, const SeatArea& area, float unit, const Settings& settings) {
  Box rest = grown(area.box, -3 * unit);
  rest = {rest.low + Point{2 * unit, 0}, rest.high - Point{2 * unit, 0}};
  const bool shares_line = settings.face_up > 1 && size_of(rest).x >= 320 * unit;
  const float sum = settings.face_up > 1 && !shares_line ? 26 * unit : 0;
  const bool is_slim = size_of(rest).y - sum < (plate_height + 80) * unit;
  own.plate = own.score = cut_strip(rest, (is_slim ? slim_plate_height : plate_height) * unit,
                                    (is_slim ? 3.0F : 6.0F) * unit, area.plate_on_top);
  if (sum > 0) own.score = cut_strip(rest, sum, unit, area.plate_on_top);
  const float width = std::min(size_of(rest).x * (shares_line ? 0.52F : 1), 340 * unit);
  (area.inwards > 0 ? own.plate.high.x : own.plate.low.x) =
      area.inwards > 0 ? rest.low.x + width : rest.high.x - width;
  if (shares_line)
    (area.inwards > 0 ? own.score.low.x : own.score.high.x) += area.inwards * (width + 4 * unit);
  return rest;
}

class CompactLayout {
 public:
  CompactLayout(const Settings& settings, PileArrangement arrangement)
      : posture_(arrangement),
        won_(arrangement.pile < 1 ? arrangement.pile : won_width),
        piles_(arrangement.pile + close_gap +
               (settings.won_cards != WonCards::bottom ? won_ + close_gap : 0)),
        battle_(card_pitch * as_float(settings.face_up - 1) + 1 + winner_lift) {}

  [[nodiscard]] float widest_card_in(Box room) const {
    const Point needed = posture_.own_line
                             ? Point{std::max(close_fan + battle_, piles_),
                                     (1 + winner_lift + posture_.pile) * card_height + close_gap}
                             : Point{piles_ + close_fan + battle_, (1 + winner_lift) * card_height};
    return std::min(size_of(room).x / needed.x, size_of(room).y / needed.y);
  }

  void place_cards(SeatLayout& own, const SeatArea& area, Box room, Point card) const {
    const auto from_edge = [&](float distance) {
      return area.inwards > 0 ? room.low.x + distance : room.high.x - distance;
    };
    const float pile_row = centre_of(posture_.own_line ? cut_strip(room, card.y * posture_.pile,
                                                                   card.x * close_gap, area.plate_on_top)
                                                       : room)
                               .y;
    own.pile = box_around({from_edge(card.x * posture_.pile / 2), pile_row}, card * posture_.pile);
    own.won = box_around({from_edge(card.x * (posture_.pile + close_gap + won_ / 2)), pile_row}, card * won_);
    const float outer = posture_.own_line ? 0 : card.x * piles_;
    const float spare = size_of(room).x - outer - card.x * battle_;
    own.row_left = room.low.x + (area.inwards > 0 ? outer : 0);
    own.row_right = room.high.x - (area.inwards > 0 ? 0 : outer);
    own.battle = {
        from_edge(outer + std::max(spare * 0.7F, card.x * close_fan) + card.x * (1 + winner_lift) / 2),
        centre_of(room).y};
    own.inwards = area.inwards;
    own.reach = area.box;
  }

 private:
  PileArrangement posture_;
  float won_;
  float piles_;
  float battle_;
};

TableLayout laid_out(const Plan& plan, PileArrangement arrangement, Box area, float unit, SeatSet table,
                     const Settings& settings) {
  const CompactLayout seating{settings, arrangement};
  TableLayout layout{area, plan.band, unit, {}, {}, {}};
  PerSeat<Box> rooms;
  float width = size_of(area).x;
  for (const Seat seat : table) {
    rooms[seat] = place_words(layout.seats[seat], plan.areas[seat], unit, settings);
    width = std::min(width, seating.widest_card_in(rooms[seat]));
  }
  layout.card = card_of_width(width);
  layout.crowded = size_of(plan.areas[Seat::two].box).x < size_of(plan.band).x;
  for (const Seat seat : table)
    seating.place_cards(layout.seats[seat], plan.areas[seat], rooms[seat], layout.card);
  return layout;
}

}  // namespace

TableLayout seat_closely(Box area, float unit, SeatSet table, const Settings& settings) {
  const Box inside = grown(area, -6 * unit);
  std::optional<TableLayout> best;
  // The plainer postures come first, and a later one must be clearly better.
  for (const PileArrangement arrangement :
       {PileArrangement{1}, PileArrangement{0.6F}, PileArrangement{0.55F, true}}) {
    const float to_beat = best ? best->card.x * 1.18F : 0;
    for (const auto plan : {in_rows, in_quarters, in_columns}) {
      const TableLayout layout =
          laid_out(plan(inside, unit, table.size()), arrangement, area, unit, table, settings);
      const bool names_fit = size_of(layout.seats[Seat::two].plate).x >= 125 * unit;
      if (!best || (names_fit && layout.card.x > std::max(to_beat, best->card.x))) best = layout;
    }
  }
  return *best;
}

}  // namespace war

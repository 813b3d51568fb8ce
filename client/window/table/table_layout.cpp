#include "window/table/table_layout.hpp"

#include "window/table/seating.hpp"

namespace war {

TableLayout seat_with_room(Box area, float unit, SeatSet table, const Settings& settings) {
  // In card widths.
  constexpr float pile_gap = 0.2F;
  constexpr float least_fan = 0.85F;
  const int seats = table.size();
  const Point middle = centre_of(area);
  const float margin = 11 * std::min(unit, size_of(area).y / 505);
  const float plate = plate_height * unit;
  const float band = band_height * unit;
  const float half_width =
      std::min(size_of(area).x, size_of(area).y * (seats == 2 ? 1.75F : 2.1F)) / 2 - 2.3F * margin;
  const float row_height = (size_of(area).y - band) / 2 - plate - 3.5F * margin;

  const bool has_won_pile = settings.won_cards != WonCards::bottom;
  const float outer = 1 + pile_gap + (has_won_pile ? won_width + pile_gap : 0);
  const float battle_width = card_pitch * as_float(settings.face_up);
  const float widths = outer + least_fan + (seats == 2 ? battle_width / 2 : battle_width + pile_gap);
  const Point card = card_of_width(std::min(row_height / card_height, half_width / widths));
  const float width = card.x;

  TableLayout layout{area, box_around(middle, {2 * half_width, band}), unit, card, {}, {}};
  for (const Seat seat : table) {
    const Quarter place = quarter_of(seat, seats);
    SeatLayout& own = layout.seats[seat];
    own.inwards = place.left ? 1 : -1;
    const float outwards = place.top ? -1 : 1;
    const auto from_edge = [&](float distance) { return middle.x - own.inwards * (half_width - distance); };
    // With room to spare, cards and plate stay together, a little nearer the middle than the edge.
    const float row =
        middle.y + outwards * (band / 2 + margin + layout.card.y / 2 + (row_height - layout.card.y) * 0.4F);
    const float plate_row = row + outwards * (layout.card.y / 2 + 1.5F * margin + plate / 2);

    own.pile = own.reach = box_around({from_edge(width / 2), row}, layout.card);
    own.won = box_around({from_edge(width * (1 + pile_gap + won_width / 2)), row}, layout.card * won_width);
    const float row_end = place.whole_width ? 2 * half_width : half_width - width * pile_gap / 2;
    own.row_left = from_edge(place.left ? width * outer : row_end);
    own.row_right = from_edge(place.left ? row_end : width * outer);
    const float battle_middle =
        place.whole_width ? half_width : half_width - width * (battle_width / 2 + pile_gap);
    own.battle = {from_edge(battle_middle - width * (battle_width - card_pitch) / 2), row};

    const float reach = place.whole_width ? half_width : half_width - margin / 2;
    const float plate_width = std::min(250 * unit, reach * (place.whole_width    ? 0.64F
                                                            : has_sums(settings) ? 0.55F
                                                                                 : 0.8F));
    own.plate = box_around({from_edge(plate_width / 2), plate_row}, {plate_width, plate});
    const float score_from = plate_width + margin / 2;
    const float score_to = place.whole_width ? 2 * half_width - score_from : reach;
    own.score =
        box_around({from_edge((score_from + score_to) / 2), plate_row}, {score_to - score_from, plate});
  }
  return layout;
}

FeltLayout share_felt(Box felt, float unit, bool has_billing, bool has_board) {
  FeltLayout layout{{}, {}, felt};
  Box& seats = layout.seats;
  if (has_billing) {
    seats.low.y += 26 * unit;
    layout.challenge_title = {felt.low + Point{10, 6} * unit,
                              {felt.high.x - 10 * unit, seats.low.y + 4 * unit}};
  }
  if (!has_board) return layout;
  const Point size = size_of(seats);
  if (size.x > 1.5F * size.y && size.x > 620 * unit) {
    seats.high.x -= std::min(size.x * 0.26F, 240 * unit);
    const Box side = grown({{seats.high.x, seats.low.y}, felt.high}, -12 * unit);
    layout.board = box_around(centre_of(side) - Point{8 * unit, 0},
                              {size_of(side).x, std::min(size_of(side).y, 330 * unit)});
  } else {
    seats.high.y -= 42 * unit;
    layout.board = box_around({centre_of(felt).x, seats.high.y + 16 * unit},
                              {std::min(size.x - 16 * unit, 560 * unit), 38 * unit});
  }
  return layout;
}

void seat_by_keys(TableLayout& layout, SeatSet table) {
  if (table.contains(Seat::three)) std::swap(layout.seats[Seat::one], layout.seats[Seat::three]);
}

TableLayout lay_out_table(Box area, float unit, SeatSet table, const Settings& settings, Packing packing) {
  const Point room = size_of(area) * (1 / unit);
  const bool cramped = packing == Packing::always || room.x < room.y || room.y < 365 || room.x < 440;
  TableLayout layout =
      cramped ? seat_closely(area, unit, table, settings) : seat_with_room(area, unit, table, settings);
  const float band = size_of(layout.band).y;
  layout.pot = box_around({layout.band.low.x + band * 0.36F, centre_of(layout.band).y},
                          atlas_cell * (band * 0.85F / atlas_cell.y));
  return layout;
}

}  // namespace war

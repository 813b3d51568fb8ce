#include "window/table/table_layout.hpp"

#include "window/table/seat_layout.hpp"

namespace war {
namespace {

/// The felt, shared out between the seats and the band.
struct Plan {
  Box band;
  PerSeat<SeatArea> areas;
  bool is_abreast = false;
};

/// A pile is on the side of the keyboard that has its seat's key: Q and Z on the left, P and M on the right.
float inwards_of(Seat seat) { return seat == Seat::one || seat == Seat::three ? 1 : -1; }

/// Seat 1 is nearest the player, and faces seat 2. Adding a seat moves nobody.
Plan facing(Box felt, float band, int seats) {
  Plan plan{box_around(centre_of(felt), {size_of(felt).x, band}), {}};
  for (const Seat seat : all_seats(seats)) {
    const bool is_top = seat == Seat::two || seat == Seat::three;
    const bool has_whole_row = seats < (is_top ? 3 : 4);
    Box box = is_top ? Box{felt.low, {felt.high.x, plan.band.low.y}}
                     : Box{{felt.low.x, plan.band.high.y}, felt.high};
    if (!has_whole_row) (inwards_of(seat) > 0 ? box.high.x : box.low.x) = centre_of(felt).x;
    plan.areas[seat] = {box, inwards_of(seat), is_top ? -1.0F : 1.0F, has_whole_row};
  }
  return plan;
}

Plan abreast(Box felt, float band, int seats) {
  Plan plan{{{felt.low.x, felt.high.y - band}, felt.high}, {}, true};
  const float width = size_of(felt).x / as_float(seats);
  for (const Seat seat : all_seats(seats)) {
    const int column = index_of(seat) / 2 + (inwards_of(seat) > 0 ? 0 : (seats + 1) / 2);
    const float left = felt.low.x + width * as_float(column);
    plan.areas[seat] = {{{left, felt.low.y}, {left + width, plan.band.low.y}}, inwards_of(seat), -1};
  }
  return plan;
}

TableLayout seated(const Plan& plan, float unit, SeatSet table, const Settings& settings, bool has_hand) {
  const auto widest_card = [&](SeatStyle style) {
    float width = size_of(plan.band).x;
    for (const Seat seat : table)
      width = std::min(width, SeatFitting{plan.areas[seat], style, settings, unit}.widest_card());
    return width;
  };
  const std::vector<SeatStyle> styles = seat_styles(has_hand);
  float widest = 0;
  for (const SeatStyle style : styles) widest = std::max(widest, widest_card(style));
  // A roomier style is worth cards that are a little smaller.
  const float good_enough = settings.won_cards == WonCards::bottom || has_sums(settings) ? 0.86F : 0.75F;
  const auto style = std::find_if(styles.begin(), styles.end() - 1,
                                  [&](SeatStyle one) { return widest_card(one) >= good_enough * widest; });

  TableLayout layout;
  layout.unit = unit;
  layout.card = card_of_width(widest_card(*style));
  layout.band = plan.band;
  layout.is_abreast = plan.is_abreast;
  layout.has_mats = table.size() > 2 && style->plate == SeatStyle::Plate::across;
  for (const Seat seat : table)
    layout.seats[seat] = SeatFitting{plan.areas[seat], *style, settings, unit}.place(layout.card);
  return layout;
}

/// It is in the table's units, as is the room.
float band_height(Point room, int seats) {
  if (room.y < (seats > 2 ? 280.0F : 190.0F)) return 38;
  return room.x < 500 || room.y < 400 ? 50 : 60;
}

TableLayout best_seating(Box felt, float unit, SeatSet table, const Settings& settings, bool has_hand) {
  const Point room = size_of(felt) * (1 / unit);
  const float band = band_height(room, table.size()) * unit;
  const auto seating = [&](const Plan& plan) { return seated(plan, unit, table, settings, has_hand); };
  const TableLayout across_the_band = seating(facing(felt, band, table.size()));
  if (!has_hand && room.y >= 380) return across_the_band;
  const TableLayout side_by_side = seating(abreast(felt, band, table.size()));
  const bool names_fit = room.x / as_float(table.size()) >= 150;
  return names_fit && side_by_side.card.x > (table.size() == 2 ? 1.1F : 1.3F) * across_the_band.card.x
             ? side_by_side
             : across_the_band;
}

}  // namespace

TableLayout lay_out_table(Box felt, float unit, SeatSet table, const Settings& settings, TableExtras extras) {
  const Point room = size_of(felt) * (1 / unit);
  // Two seats on a wide table leave its corner free for the heading, and its edge for the lead bar.
  const bool is_roomy = table.size() == 2 && !extras.hand && room.x >= 680 && room.y >= 420;
  Box seats = felt;
  Box heading{felt.low, felt.low};
  Box lead{felt.low, felt.low};
  if (is_roomy) {
    if (extras.lead) {
      seats = {felt.low + Point{30 * unit, 0}, felt.high - Point{30 * unit, 0}};
      lead = box_around({felt.high.x - 24 * unit, centre_of(felt).y}, {16 * unit, size_of(felt).y * 0.58F});
    }
    if (extras.heading)
      heading = {felt.low + Point{20, 14} * unit, felt.low + Point{room.x * 0.3F, 84} * unit};
  } else {
    const float margin = (room.x < 500 ? 10 : 18) * unit;
    const auto cut_strip = [&](float gap, float height) {
      const float top = seats.low.y + gap * unit;
      seats.low.y = top + height * unit;
      return Box{{felt.low.x + margin, top}, {felt.high.x - margin, seats.low.y}};
    };
    if (extras.heading) heading = cut_strip(room.y < 340 ? 2 : 6, 24);
    // On the very lowest tables the counts and the crown have to do.
    const bool is_slim = room.y < 340;
    if (extras.lead && room.y >= 200) lead = cut_strip(extras.heading ? 2 : 5, is_slim ? 6 : 10);
  }

  TableLayout layout = best_seating(seats, unit, table, settings, extras.hand);
  layout.area = felt;
  layout.heading = heading;
  layout.lead = lead;
  if (is_roomy)
    layout.seats[Seat::two].stakes.low.y =
        std::max(layout.seats[Seat::two].stakes.low.y, heading.high.y - 30 * unit);
  const float band = size_of(layout.band).y;
  layout.pot = box_around({layout.band.low.x + band * 0.6F, centre_of(layout.band).y},
                          card_of_width(band * 0.85F / card_height));
  return layout;
}

void dock_plate(TableLayout& layout, Seat own, Box bar) {
  const float unit = layout.unit;
  const auto place = [&](SeatLayout& seat, Box strip) {
    const float height = size_of(strip).y;
    const Point trunk = card_of_width(height * 0.64F);
    seat.plate_runs = 1;
    seat.portrait = {strip.low, strip.low + Point{height, height}};
    seat.count = {strip.high.x - 23 * unit, centre_of(strip).y};
    seat.count_is_by_name = true;
    seat.pile = box_around(centre_of(seat.portrait), trunk);
    seat.won = box_around(seat.count - Point{28 * unit + trunk.x / 2, 0}, trunk);
    seat.name = {{seat.portrait.high.x + 7 * unit, strip.low.y}, {seat.won.low.x - 3 * unit, strip.high.y}};
    seat.shows_pile = false;
    seat.shows_won = true;
  };
  SeatLayout& other = layout.seats[own == Seat::one ? Seat::two : Seat::one];
  // The opponent's card lies under their picture, on the left.
  if (other.inwards < 0) std::swap(other, layout.seats[own]);
  const float top = other.area.low.y + 9 * unit;
  const float bottom = std::min(top + 52 * unit, other.battle.low.y - 5 * unit);
  layout.seats[own].is_docked = true;
  place(layout.seats[own], grown(bar, -2 * unit));
  place(other, {{layout.area.low.x + 16 * unit, top}, {layout.area.high.x - 14 * unit, bottom}});
}

void seat_by_keys(TableLayout& layout, SeatSet table) {
  if (table.contains(Seat::three)) std::swap(layout.seats[Seat::one], layout.seats[Seat::three]);
}

}  // namespace war

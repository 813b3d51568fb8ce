#include "window/table/card_places.hpp"

namespace war {
namespace {

// The shares of a card's width and height that must show, for its corner to be read.
constexpr float least_across = 0.36F;
constexpr float least_down = 0.42F;

/// A seat that has dropped out of a war, or has yet to lay its next cards, has none.
std::size_t deciding_cards(const Snapshot& table, Seat seat) {
  return has_turned_after(table, seat, earlier_ties(table)) || table.taker() == seat
             ? table.seat(seat).showing.size()
             : 0;
}

/// The largest cards that fit, in as many rows as that takes. They keep close to the battle cards.
std::vector<CardPlace> fan_of(int count, const SeatLayout& own, float most_width) {
  const Point room = size_of(own.stakes) * 0.92F;
  int rows = 1;
  float width = 0;
  for (int tried = 1; tried <= count; ++tried) {
    const int columns = (count + tried - 1) / tried;
    const float fits = std::min({most_width, room.x / (1 + least_across * as_float(columns - 1)),
                                 room.y / card_height / (1 + least_down * as_float(tried - 1))});
    // One row looks more like a fan, so a second must be clearly better.
    if (fits <= width * (rows == 1 ? 1.45F : 1)) continue;
    width = fits;
    rows = tried;
  }
  const int columns = (count + rows - 1) / rows;
  const Point card{width, width * card_height};
  const Point pitch{std::min(0.8F * card.x, (room.x - card.x) / as_float(std::max(columns - 1, 1))),
                    std::min(0.6F * card.y, (room.y - card.y) / as_float(std::max(rows - 1, 1)))};
  const float spare = room.x - card.x - pitch.x * as_float(columns - 1);
  const Point middle = centre_of(own.stakes) +
                       Point{centre_of(own.stakes).x < centre_of(own.battle).x ? spare / 2 : -spare / 2, 0};
  std::vector<CardPlace> places;
  for (int place = 0; place < count; ++place) {
    const int row = place / columns;
    const Point step{as_float(place % columns) - as_float(columns - 1) / 2,
                     as_float(row) - as_float(rows - 1) / 2};
    const float bend = rows > 1 ? 0 : step.x / as_float(std::max(columns - 1, 2));
    places.push_back(
        {box_around(middle + Point{step.x * pitch.x, step.y * pitch.y + 0.12F * bend * bend * card.y}, card),
         0.2F * bend});
  }
  return places;
}

}  // namespace

Box battle_place(const TableLayout& layout, Seat seat, int index, float war) {
  const SeatLayout& own = layout.seats[seat];
  const float shrink = shrinking_in_war * war;
  const Point centre{own.battle.low.x + card_pitch * layout.card.x * (as_float(index) + 0.5F),
                     centre_of(own.battle).y + own.outwards * layout.card.y * shrink / 2};
  return box_around(centre, layout.card * (1 - shrink));
}

std::vector<CardPlace> card_places(const TableLayout& layout, const Snapshot& table, Seat seat, float war) {
  const auto deciding = static_cast<int>(deciding_cards(table, seat));
  std::vector<CardPlace> places = fan_of(static_cast<int>(table.seat(seat).laid.size()) - deciding,
                                         layout.seats[seat], 0.62F * layout.card.x);
  // A card that is quite square looks placed by a machine, but two side by side would touch.
  const float tilt = table.settings().face_up == 1 ? -0.022F * layout.seats[seat].inwards : 0;
  for (int card = 0; card < deciding; ++card)
    places.push_back({battle_place(layout, seat, card, war), tilt, true});
  return places;
}

}  // namespace war

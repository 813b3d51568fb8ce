#include "window/table/row_layout.hpp"

#include "window/table/seating.hpp"

namespace war {
namespace {

/// Sizes are shares of a whole card.
struct RowPlan {
  float showing;
  float earlier;
  int rows;
};

/// The most readable first.
constexpr auto row_plans = std::to_array<RowPlan>({{1, 0.85F, 1},
                                                   {1, 0.7F, 1},
                                                   {1, 0.58F, 1},
                                                   {1, 0.48F, 2},
                                                   {0.8F, 0.48F, 2},
                                                   {0.8F, 0.39F, 2},
                                                   {0.66F, 0.39F, 2},
                                                   {0.66F, 0.31F, 3}});

/// Of an earlier card's width.
constexpr float least_uncovered = 0.62F;
constexpr float earlier_pitch = 1.06F;

}  // namespace

std::vector<Box> card_places(const TableLayout& layout, Seat seat, int earlier, int showing) {
  const SeatLayout& own = layout.seats[seat];
  const float room = own.row_right - own.row_left;
  const auto columns_in = [&](const RowPlan& plan) { return (earlier + plan.rows - 1) / plan.rows; };
  const auto showing_width = [&](const RowPlan& plan) {
    return layout.card.x * plan.showing * card_pitch * as_float(showing);
  };
  const auto fits = [&](const RowPlan& plan) {
    return showing_width(plan) +
               layout.card.x * plan.earlier * (1 + least_uncovered * as_float(columns_in(plan) - 1)) <=
           room;
  };
  const RowPlan plan =
      earlier == 0 ? row_plans.front() : *std::find_if(row_plans.begin(), row_plans.end() - 1, fits);

  const Point small = layout.card * plan.earlier;
  const int columns = columns_in(plan);
  const float step = std::clamp((room - showing_width(plan) - small.x) / as_float(std::max(columns - 1, 1)),
                                0.0F, small.x * earlier_pitch);
  const float earlier_width = earlier == 0 ? 0 : small.x + step * as_float(columns - 1);
  // The cards that count stay where a battle's lie, until the earlier ones need the room.
  const float usual =
      own.battle.x - layout.card.x * card_pitch * (own.inwards > 0 ? 0.5F : as_float(showing) - 0.5F);
  const float left = earlier == 0 ? usual
                                  : std::min(std::max(usual, own.row_left + earlier_width),
                                             own.row_right - showing_width(plan));

  std::vector<Box> places;
  places.reserve(earlier + showing);
  for (int card = 0; card < earlier; ++card) {
    const int row = card / columns;
    const int rows = (earlier + columns - 1) / columns;
    const Point centre{left - earlier_width + small.x / 2 + step * as_float(card % columns),
                       own.battle.y + (as_float(row) - as_float(rows - 1) / 2) * small.y * earlier_pitch};
    places.push_back(box_around(centre, small));
  }
  const Point large = layout.card * plan.showing;
  for (int card = 0; card < showing; ++card)
    places.push_back(
        box_around({left + large.x * card_pitch * (as_float(card) + 0.5F), own.battle.y}, large));
  return places;
}

}  // namespace war

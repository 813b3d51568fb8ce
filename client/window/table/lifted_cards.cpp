#include "window/table/lifted_cards.hpp"

namespace war {
namespace {

constexpr Seconds lifting_time{0.25};

Box lifted_place(const TableLayout& layout, Seat seat, float share) {
  const SeatLayout& own = layout.seats[seat];
  return box_around(between(centre_of(own.pile), centre_of(own.battle), 0.6F * share), size_of(own.pile));
}

}  // namespace

float LiftedCards::share_at(Seat seat, Time now) const {
  const float left = 1 - std::min(as_float((now - lifted_at_[seat]) / lifting_time), 1.0F);
  return 1 - left * left;
}

void LiftedCards::follow(SeatSet turning, bool has_moved, Time now) {
  for (const Seat seat : all_seats(most_seats)) {
    if (turning.contains(seat) && !has(seat)) lifted_at_[seat] = now;
    if (has_moved) reached_[seat] = has(seat) ? share_at(seat, now) : 0;
  }
  turning_ = turning;
}

bool LiftedCards::is_moving(Time now) const {
  bool moving = false;
  for (const Seat seat : turning_) moving = moving || now < lifted_at_[seat] + lifting_time;
  return moving;
}

std::optional<Box> LiftedCards::source_for(Seat seat, const TableLayout& layout) const {
  return reached_[seat] > 0.4F ? std::optional{lifted_place(layout, seat, reached_[seat])} : std::nullopt;
}

void LiftedCards::draw(const TableFrame& frame, Time now) const {
  for (const Seat seat : turning_)
    frame.cards.draw(frame.painter, lifted_place(frame.layout, seat, share_at(seat, now)), {}, {.height = 1});
}

}  // namespace war

#include "window/table/instant.hpp"

#include "view/beats.hpp"
#include "view/narration.hpp"

namespace war {
namespace {

constexpr float turning_time = 0.22F;
constexpr float sliding_time = 0.25F;

float eased_between(float time, float from, float to) { return eased(share_between(time, from, to)); }

Box goal_of_cards(const TableLayout& layout, const Snapshot& table, Seat seat) {
  if (!table.taker()) return table.phase() == Phase::nobody ? layout.pot : layout.seats[seat].pile;
  const SeatLayout& taker = layout.seats[*table.taker()];
  return table.settings().won_cards == WonCards::bottom ? taker.pile : taker.won;
}

void add_sweep(Instant& instant, const TableLayout& layout, const Snapshot& table, float share) {
  if (share >= 1) return;
  for (const Seat seat : table.table()) {
    const std::vector<CardPlace> places = card_places(layout, table, seat);
    for (std::size_t card = 0; card < places.size(); ++card) {
      instant.sprites.push_back(
          {between(places[card].box, goal_of_cards(layout, table, seat), share),
           table.seat(seat).laid[card].face,
           {.turned = 1 - share_between(share, 0.45F, 1),
            .angle = places[card].angle * (1 - share) + 0.22F * arc(share) * layout.seats[seat].inwards}});
    }
  }
}

void add_deal(Instant& instant, const TableLayout& layout, const Snapshot& table, float share) {
  constexpr int flights = 9;  // These few for each seat are enough to look like the whole deck.
  constexpr float flight_time = 0.3F;
  for (const Seat seat : table.table()) {
    const Box pile = layout.seats[seat].pile;
    int landed = 0;
    for (int flight = flights - 1; flight >= 0; --flight) {
      const float turn = as_float(flight) + as_float(index_of(seat)) / as_float(table.table().size());
      const float leaves = (1 - flight_time) * turn / flights;
      const float flown = eased_between(share, leaves, leaves + flight_time);
      landed += flown >= 1 ? 1 : 0;
      if (flown >= 1 || (flown <= 0 && flight < flights - 1)) continue;
      instant.sprites.push_back({between(box_around(centre_of(layout.band), size_of(pile)), pile, flown),
                                 {},
                                 {.angle = 0.5F * arc(flown), .height = arc(flown)}});
    }
    instant.pile[seat] = table.seat(seat).pile * landed / flights;
    instant.count[seat] = instant.count[seat] * landed / flights;
  }
}

/// The way that a seat's tied cards go to meet the others.
Point way_to_knock(const TableLayout& layout, const Snapshot& table, Seat seat) {
  const SeatSet tied = table.tied();
  if (!tied.contains(seat)) return {};
  const Box own = layout.seats[seat].battle;
  Point way;
  for (const Seat other : tied)
    way = way + (centre_of(layout.seats[other].battle) - centre_of(own)) * (1 / as_float(tied.size()));
  const float distance = std::max(length_of(way), 1.0F);
  const float own_half = (std::abs(way.y) > std::abs(way.x) ? size_of(own).y : size_of(own).x) / 2;
  return way * (std::max(distance - own_half * 0.92F, 0.0F) / distance);
}

/// One seat's cards in one leg.
class Laying {
 public:
  Laying(const Leg& leg, float time, const TableLayout& layout, Seat seat, bool turns_last)
      : leg_(leg),
        time_(time),
        own_(layout.seats[seat]),
        seat_(seat),
        turns_last_(turns_last),
        laid_(leg.to.seat(seat).laid),
        earlier_(laid_before(leg, seat)),
        places_(card_places(layout, leg.to, seat, war_share(leg, time))),
        old_places_(leg.kind == Leg::Kind::same_round
                        ? card_places(layout, leg.from, seat, war_share(leg, time))
                        : places_),
        knock_(leg.to.phase() == Phase::war ? way_to_knock(layout, leg.to, seat) : Point{}) {}

  /// Returns how many are still on the pile.
  int add_to(std::vector<Sprite>& sprites) const {
    int waiting = 0;
    for (std::size_t card = 0; card < laid_.size(); ++card) {
      Sprite sprite = after_landing(card);
      if (card < earlier_) {
        slide(sprite, old_places_[card]);
      } else if (!fly(sprite, card)) {
        ++waiting;
        continue;
      }
      sprites.push_back(sprite);
    }
    return waiting;
  }

 private:
  [[nodiscard]] Sprite after_landing(std::size_t card) const {
    const Snapshot& table = leg_.to;
    const CardPlace& place = places_[card];
    const float since = time_ - leg_.landed;
    const float verdict = eased_between(since, 0, beat::verdict);
    const bool wins = place.decides && table.taker() == seat_;
    const bool is_beaten = table.taker() ? !wins : !table.seat(seat_).fighting;
    const bool glows = place.decides && is_shown_as_winner(table, seat_);
    Sprite sprite{place.box,
                  laid_[card].face,
                  {.angle = place.angle,
                   .height = wins ? verdict : 0,
                   .dimmed = is_beaten ? verdict * (place.decides || !table.taker() ? 1 : 0.6F) : 0,
                   .glow = glows ? verdict : 0},
                  place.decides};
    if (place.decides) sprite.box = moved(sprite.box, knock_ * arc(share_between(since, 0, 2 * cue::knock)));
    if (laid_[card].staked) {
      const float begins = (cue::stakes_turned - turning_time) * as_float(card + 1) / as_float(laid_.size());
      sprite.look.turned = eased_between(since, begins, begins + turning_time);
    }
    return sprite;
  }

  void slide(Sprite& sprite, const CardPlace& from) const {
    const float share = eased_between(time_, 0, std::min(sliding_time, std::max(leg_.length, 0.01F)));
    sprite.box = between(from.box, sprite.box, share);
    sprite.look.angle = std::lerp(from.angle, sprite.look.angle, share);
    // A seat that has dropped out of the war stays in the shade.
    if (leg_.from.phase() == Phase::war && !leg_.from.seat(seat_).fighting) sprite.look.dimmed = 1;
  }

  /// Returns false if it has not left yet.
  bool fly(Sprite& sprite, std::size_t card) const {
    const Point flight = flight_of(card);
    const float share = eased_between(time_, flight.x, flight.y);
    if (share <= 0) return false;
    sprite.box = between(own_.source.value_or(own_.pile), sprite.box, share);
    sprite.look.height += arc(share);
    sprite.look.angle = sprite.look.angle * share - 0.1F * arc(share) * own_.inwards;
    if (laid_[card].staked) return true;
    if (leg_.counts_out && sprite.decides) {
      const float turns = turns_last_ ? cue::last_turns : cue::others_turn;
      sprite.look.turned = eased_between(time_, turns, turns + turning_time);
      sprite.look.height += arc(sprite.look.turned);
      if (turns_last_)
        sprite.look.glow +=
            share_between(time_, cue::face_down, cue::face_down + 0.2F) * (1 - sprite.look.turned);
    } else if (!own_.source || !has_hands(leg_.to.settings())) {
      sprite.look.turned = share_between(share, 0.25F, 1);
    }
    return true;
  }

  /// When it leaves, and when it lands.
  [[nodiscard]] Point flight_of(std::size_t card) const {
    const int index = static_cast<int>(card - earlier_);
    const int fresh = static_cast<int>(laid_.size() - earlier_);
    if (!leg_.counts_out) return {0.12F * as_float(index) / as_float(fresh), leg_.landed};
    if (places_[card].decides) return {cue::last_stake - 0.05F, cue::face_down};
    const int deciding = static_cast<int>(std::ranges::count_if(places_, &CardPlace::decides));
    const float lands = stake_time(index, fresh - deciding);
    return {std::max(lands - sliding_time, 0.0F), lands};
  }

  const Leg& leg_;
  float time_;
  const SeatLayout& own_;
  Seat seat_;
  bool turns_last_;
  const std::vector<LaidCard>& laid_;
  std::size_t earlier_;
  std::vector<CardPlace> places_;
  std::vector<CardPlace> old_places_;
  Point knock_;
};

/// The first of those who lay in this leg, unless the nearest seat is one of them.
Seat last_to_turn(const Leg& leg, std::optional<Seat> nearest) {
  SeatSet laying;
  for (const Seat seat : leg.to.table())
    laying.insert_if(leg.to.seat(seat).laid.size() > laid_before(leg, seat), seat);
  if (nearest && laying.contains(*nearest)) return *nearest;
  return laying.empty() ? Seat::one : laying.first();
}

void count_cards(Instant& instant, const Leg& leg, float time, Seat seat, int waiting) {
  const Snapshot& table = leg.to;
  const SeatView& view = table.seat(seat);
  const WonCards won_cards = table.settings().won_cards;
  // Won cards lie on the table until the next battle, so the winner's pile must not look thicker yet.
  const int taken = table.taker() == seat ? table.taken() : 0;
  instant.pile[seat] = view.pile + waiting - (won_cards == WonCards::bottom ? taken : 0);
  instant.won[seat] = view.won - (won_cards == WonCards::bottom ? 0 : taken);
  const int arrived = time >= leg.length ? taken : 0;
  if (won_cards == WonCards::trunk) {
    instant.count[seat] = instant.won[seat] + arrived;
  } else if (table.phase() == Phase::redealt && time < leg.told) {
    instant.count[seat] = leg.from.seat(seat).pile + leg.from.seat(seat).won;
  } else {
    // A card of an ordinary battle counts until it is lost. Those of a war go down one by one.
    const bool is_open = table.phase() == Phase::turning || time < (table.taker() ? leg.length : leg.told);
    const int still_own = is_open && !follows_a_tie(table) ? static_cast<int>(view.laid.size()) - waiting : 0;
    instant.count[seat] = instant.pile[seat] + instant.won[seat] + still_own + arrived;
  }
}

/// The prize is the first of `fan`. It changes places with each that follows it, and so comes out on top
/// without hiding any corner.
void lift_prize(std::span<Sprite> fan, float share) {
  const std::vector<Sprite> before{fan.begin(), fan.end()};
  std::rotate(fan.begin(), fan.begin() + 1, fan.end());
  for (std::size_t place = 0; place < fan.size(); ++place) {
    fan[place].box = between(fan[place].box, before[place].box, share);
    fan[place].look.angle = std::lerp(fan[place].look.angle, before[place].look.angle, share);
  }
  Sprite& prize = fan.back();
  prize.box = moved(prize.box, {0, -0.14F * size_of(prize.box).y * share});
  prize.look = {.angle = prize.look.angle, .height = share, .dimmed = 1 - share, .glow = share};
  prize.is_prize = true;
}

}  // namespace

float war_share(const Leg& leg, float time) {
  const float before = follows_a_tie(leg.to) ? 1 : 0;
  const float after = is_at_war(leg.to) ? 1 : 0;
  return std::lerp(before, after, eased_between(time, leg.landed, leg.landed + cue::slam));
}

Instant instant_of(const Leg& leg, float time, const TableLayout& layout, std::optional<Seat> nearest) {
  Instant instant;
  instant.war = war_share(leg, time);
  if (leg.kind == Leg::Kind::next_round)
    add_sweep(instant, layout, leg.from, eased_between(time, 0, sliding_time));
  const Seat last = last_to_turn(leg, nearest);
  PerSeat<std::size_t> first_sprite;
  for (const Seat seat : leg.to.table()) {
    first_sprite[seat] = instant.sprites.size();
    const int waiting = Laying{leg, time, layout, seat, seat == last}.add_to(instant.sprites);
    count_cards(instant, leg, time, seat, waiting);
  }
  if (const std::optional<Prize> prize = prize_of(leg.to); prize && time > leg.told) {
    const auto own =
        std::span{instant.sprites}.subspan(first_sprite[prize->seat], leg.to.seat(prize->seat).laid.size());
    const auto fan = own.first(own.size() - std::ranges::count_if(own, &Sprite::decides));
    lift_prize(fan.subspan(prize->place), eased_between(time, leg.told, leg.told + sliding_time));
  }
  if (leg.kind == Leg::Kind::deal && time < leg.length) add_deal(instant, layout, leg.to, time / leg.length);
  return instant;
}

void sweep_in(Instant& instant, const Snapshot& table, const TableLayout& layout, float share) {
  instant.sprites.clear();
  add_sweep(instant, layout, table, eased(share));
  if (share < 1) return;
  for (const Seat seat : table.table()) {
    instant.pile[seat] = table.seat(seat).pile;
    instant.won[seat] = table.seat(seat).won;
  }
}

}  // namespace war

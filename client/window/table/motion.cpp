#include "window/table/motion.hpp"

#include <cmath>
#include <numbers>

#include "view/speed.hpp"

namespace war {
namespace {

// Shares of a motion's length.
constexpr float sweep_ends = 0.42F;
constexpr float laying_begins = 0.22F;
constexpr float verdict_comes = 0.82F;

float share_between(float time, float from, float to) {
  return std::clamp((time - from) / (to - from), 0.0F, 1.0F);
}
float eased(float share) { return share * share * (3 - 2 * share); }
float arc(float share) { return std::sin(share * std::numbers::pi_v<float>); }

bool is_winning(const Snapshot& table, Seat seat, std::size_t card) {
  const SeatView& view = table.seat(seat);
  return table.taker() == seat && card + view.showing.size() >= view.laid.size();
}

float scale_of(Box place, const TableLayout& layout) { return size_of(place).x / layout.card.x; }

Sprite at_rest(const TableLayout& layout, const Snapshot& table, Seat seat, std::size_t card, Box place) {
  const bool winning = is_winning(table, seat, card);
  const bool beaten = table.taker() ? !winning : !table.seat(seat).fighting;
  const LaidCard& laid = table.seat(seat).laid[card];
  return {centre_of(place),        laid.face, {.height = winning ? 1.0F : 0.0F, .dimmed = beaten},
          scale_of(place, layout), winning,   laid.staked};
}

/// The last round's cards, on their way to whoever won them.
void add_sweep(Instant& instant, const TableLayout& layout, const Snapshot& from, float time) {
  const float share = eased(share_between(time, 0, sweep_ends));
  if (share >= 1) return;
  for (const Seat seat : from.table()) {
    Box goal = from.phase() == Phase::nobody ? layout.pot : layout.seats[seat].pile;
    if (from.taker())
      goal = from.settings().won_cards == WonCards::bottom ? layout.seats[*from.taker()].pile
                                                           : layout.seats[*from.taker()].won;
    const auto places = card_places(layout, from, seat);
    for (std::size_t card = 0; card < places.size(); ++card) {
      instant.sprites.push_back({between(centre_of(places[card]), centre_of(goal), share),
                                 from.seat(seat).laid[card].face,
                                 {.turned = 1 - share_between(share, 0.45F, 1),
                                  .angle = 0.22F * arc(share) * layout.seats[seat].inwards},
                                 std::lerp(scale_of(places[card], layout), scale_of(goal, layout), share)});
    }
  }
}

void add_deal(Instant& instant, const TableLayout& layout, const Snapshot& table, float time) {
  constexpr int flights = 9;  // for each seat: enough to look like the whole deck
  constexpr float flight_time = 0.3F;
  for (const Seat seat : table.table()) {
    int landed = 0;
    for (int flight = flights - 1; flight >= 0; --flight) {
      const float leaves = (1 - flight_time) *
                           (as_float(flight) + as_float(index_of(seat)) / as_float(table.table().size())) /
                           flights;
      const float share = eased(share_between(time, leaves, leaves + flight_time));
      landed += share >= 1 ? 1 : 0;
      if (share >= 1 || (share <= 0 && flight < flights - 1)) continue;
      instant.sprites.push_back({between(centre_of(layout.band), centre_of(layout.seats[seat].pile), share),
                                 {},
                                 {.angle = 0.5F * arc(share), .height = arc(share)},
                                 size_of(layout.seats[seat].pile).x / layout.card.x});
    }
    instant.pile[seat] = table.seat(seat).pile * landed / flights;
  }
}

/// One seat's cards: those that were there slide over, and new ones leave the pile one by one.
void add_laying(Instant& instant, const TableLayout& layout, const Snapshot& to, Seat seat,
                std::span<const Box> earlier, float time) {
  const auto places = card_places(layout, to, seat);
  const bool from_hand = layout.seats[seat].source.has_value();
  const Box source = layout.seats[seat].source.value_or(layout.seats[seat].pile);
  const float begins = from_hand ? 0 : earlier.empty() ? laying_begins : 0.05F;
  const float fresh = as_float(places.size()) - as_float(earlier.size());
  const float flight_time = (verdict_comes - begins) / (1 + 0.55F * std::max(fresh - 1, 0.0F));
  const float verdict = eased(share_between(time, verdict_comes, 1));
  int staked = 0;
  for (std::size_t card = 0; card < places.size(); ++card) {
    Sprite sprite = at_rest(layout, to, seat, card, places[card]);
    const bool is_stake = to.seat(seat).laid[card].staked;
    sprite.look = {is_stake ? verdict : 1, 0, sprite.look.height * verdict,
                   sprite.look.dimmed && verdict > 0};
    sprite.winning = sprite.winning && verdict > 0;
    if (card < earlier.size()) {
      const float share = eased(share_between(time, 0, 0.25F));
      sprite.centre = between(centre_of(earlier[card]), sprite.centre, share);
      sprite.scale = std::lerp(scale_of(earlier[card], layout), sprite.scale, share);
    } else {
      const float leaves = begins + 0.55F * flight_time * as_float(card - earlier.size());
      const float share = eased(share_between(time, leaves, leaves + flight_time));
      if (share <= 0) {
        ++instant.pile[seat];
        continue;
      }
      staked += is_stake ? 1 : 0;
      sprite.centre = between(centre_of(source), sprite.centre, share);
      sprite.scale = std::lerp(scale_of(source, layout), sprite.scale, share);
      sprite.look.height += arc(share);
      sprite.look.angle = -0.08F * arc(share) * layout.seats[seat].inwards;
      if (!is_stake && !from_hand) sprite.look.turned = share_between(share, 0.25F, 1);
    }
    instant.sprites.push_back(sprite);
  }
  instant.staked = std::max(instant.staked, staked);
}

}  // namespace

void Motion::show(const Snapshot& table, Time now, Seconds length) {
  if (table == to_) return;
  from_ = std::exchange(to_, table);
  bool grew = true;
  for (const Seat seat : to_.table())
    grew = grew && to_.seat(seat).laid.size() >= from_.seat(seat).laid.size();
  const bool goes_on = to_.round() == from_.round() && is_mid_round(from_.phase()) && grew;
  // Finishing early ends a game with no card played.
  const bool called = to_.result().winner && !from_.result().winner;
  if (goes_on) return start(Kind::same_round, now, length);
  if (to_.round() > from_.round()) return start(Kind::next_round, now, length);
  start(called ? Kind::called : Kind::still, now, length);
}

void Motion::begin(const Snapshot& table, Time now, Seconds length) {
  from_ = to_ = table;
  start(table.phase() == Phase::dealt ? Kind::deal : Kind::still, now, length);
}

void Motion::start(Kind kind, Time now, Seconds length) {
  std::size_t fresh = 0;
  bool staking = false;
  for (const Seat seat : to_.table()) {
    const auto added =
        std::span{to_.seat(seat).laid}.subspan(kind == Kind::same_round ? from_.seat(seat).laid.size() : 0);
    fresh += added.size();
    staking = staking || std::ranges::any_of(added, &LaidCard::staked);
  }
  kind_ = kind;
  began_ = now;
  length_ = length * (kind == Kind::still || kind == Kind::called ? 0
                      : kind == Kind::deal                        ? 1.3
                      : staking && fresh > 1                      ? slower_in_war
                      : fresh == 0                                ? 0.4
                                                                  : 1);

  sounds_.clear();
  if (kind == Kind::next_round && from_.taker() && length_ > Seconds{})
    sounds_.emplace_back(now, Sound::sweep);
  if (kind == Kind::still || kind == Kind::deal) return;
  if (fresh > 0 && kind != Kind::called) sounds_.emplace_back(now + length_ * 0.6, Sound::flip);
  if (to_.phase() == Phase::war) sounds_.emplace_back(verdict_time(), Sound::war);
  if (to_.result().winner) sounds_.emplace_back(verdict_time(), Sound::win);
}

Time Motion::verdict_time() const { return began_ + length_ * verdict_comes; }

std::vector<Sound> Motion::take_sounds(Time now) {
  std::vector<Sound> due;
  std::erase_if(sounds_, [&](const auto& cue) {
    if (cue.first <= now) due.push_back(cue.second);
    return cue.first <= now;
  });
  return due;
}

Instant Motion::instant(const TableLayout& layout, Time now) const {
  const float time = moving(now) ? as_float((now - began_) / length_) : 1;
  Instant instant;
  for (const Seat seat : to_.table()) {
    instant.pile[seat] = to_.seat(seat).pile;
    instant.won[seat] = to_.seat(seat).won;
  }
  // Won cards lie on the table until the next battle, so the winner's pile must not look thicker yet.
  if (to_.taker())
    (to_.settings().won_cards == WonCards::bottom ? instant.pile : instant.won)[*to_.taker()] -= to_.taken();

  if (kind_ == Kind::deal) add_deal(instant, layout, to_, time);
  if (kind_ == Kind::next_round) add_sweep(instant, layout, from_, time);
  for (const Seat seat : to_.table()) {
    add_laying(instant, layout, to_, seat,
               kind_ == Kind::same_round ? card_places(layout, from_, seat) : std::vector<Box>{}, time);
  }
  return instant;
}

}  // namespace war

#include "window/table/motion.hpp"

#include "view/beats.hpp"
#include "view/game_result.hpp"

namespace war {
namespace {

using Kind = Leg::Kind;

Kind kind_between(const Snapshot& from, const Snapshot& to) {
  const bool has_grown = std::ranges::all_of(
      to.table(), [&](Seat seat) { return to.seat(seat).laid.size() >= from.seat(seat).laid.size(); });
  if (to.round() == from.round() && is_mid_round(from.phase()) && has_grown) return Kind::same_round;
  // Whoever jumps to the end wants the result, and not the last battle.
  const bool jumps_to_end = to.result().outcome != Outcome::unfinished && to.round() > from.round() + 1;
  return to.round() > from.round() && !jumps_to_end ? Kind::next_round : Kind::still;
}

/// The most that any seat lays, and the most of those that are face down.
std::pair<int, int> cards_laid_in(const Leg& leg) {
  std::pair<int, int> most;
  for (const Seat seat : leg.to.table()) {
    const auto fresh = std::span{leg.to.seat(seat).laid}.subspan(laid_before(leg, seat));
    most.first = std::max(most.first, static_cast<int>(fresh.size()));
    most.second = std::max(most.second, static_cast<int>(std::ranges::count_if(fresh, &LaidCard::staked)));
  }
  return most;
}

Leg leg_between(const Snapshot& from, const Snapshot& to) {
  Leg leg{from, to, kind_between(from, to)};
  if (leg.kind == Kind::still) return leg;
  const bool lays_cards = cards_laid_in(leg).first > 0;
  leg.counts_out = lays_cards && counts_out_stakes(to);
  leg.landed = leg.counts_out ? beat::war : lays_cards ? beat::battle : 0;
  leg.told = leg.landed + (to.phase() == Phase::war ? cue::slam : has_spoils(to) ? cue::stakes_turned : 0);
  leg.length = leg.landed + beats_after_landing(to);
  return leg;
}

}  // namespace

Motion::Motion(const GameScene& scene, const Preferences& preferences, Time now) {
  constexpr float dealing = 0.9F;
  const Snapshot& table = scene.state.table;
  legs_.push_back(table.phase() == Phase::dealt
                      ? Leg{table, table, Kind::deal, false, dealing, dealing, dealing}
                      : Leg{table, table});
  start(scene, preferences, now);
}

void Motion::show(const GameScene& scene, const Preferences& preferences, Time now) {
  const Snapshot& table = scene.state.table;
  if (table == target()) return;
  const Snapshot from = target();
  legs_.clear();
  // The ties have been seen already if the game was only stopped after them.
  if (from.round() < table.round() || is_mid_round(from.phase())) {
    for (const Snapshot& tie : scene.ties_passed)
      legs_.push_back(leg_between(legs_.empty() ? from : target(), tie));
  }
  legs_.push_back(leg_between(legs_.empty() ? from : target(), table));
  start(scene, preferences, now);
  if (!scene.shows_result) return;

  // The last battle stays for long enough to be understood, even if nothing moves.
  const Seconds last_look{legs_.back().kind == Kind::still ? 0 : 1.3 * slowness_of(preferences.speed)};
  result_time_ = end_time() + last_look;
  result_moves_ = !preferences.reduced_motion;
  if (last_look > Seconds{}) result_seen_at_ = result_time_ + Seconds{cue::risen};
  sounds_.emplace_back(result_time_, person_here_has_won(scene.state) ? Sound::win : Sound::game_over);
}

void Motion::start(const GameScene& scene, const Preferences& preferences, Time now) {
  began_ = result_time_ = result_seen_at_ = now;
  result_moves_ = false;
  slowness_ =
      preferences.reduced_motion || scene.autoplay == Autoplay::rushing ? 0 : slowness_of(preferences.speed);
  sounds_.clear();
  for (std::size_t index = slowness_ > 0 ? 0 : legs_.size() - 1; index < legs_.size(); ++index)
    add_sounds(index);
}

void Motion::add_sounds(std::size_t index) {
  const Leg& leg = legs_[index];
  if (leg.kind == Kind::still || leg.kind == Kind::deal) return;
  const auto add = [&](float time, Sound sound) { sounds_.emplace_back(time_in(index, time), sound); };
  const auto [cards, stakes] = cards_laid_in(leg);
  if (cards > 0) add(leg.landed - 0.12F, Sound::flip);
  if (leg.to.phase() == Phase::war) add(leg.told, leg.to.ties() > 1 ? Sound::big_war : Sound::war);
  if (has_spoils(leg.to)) add(leg.landed, Sound::spoils);

  // When the cards move quickly, the small sounds would only be a clatter.
  if (slowness_ < slowness_of(Speed::quick)) return;
  if (leg.kind == Kind::next_round && leg.from.taker()) add(0, Sound::sweep);
  if (leg.to.phase() == Phase::war) add(leg.landed + cue::knock, Sound::knock);
  if (prize_of(leg.to)) add(leg.told, Sound::prize);
  if (!leg.counts_out) return;
  for (int stake = 0; stake < stakes; ++stake) add(stake_time(stake, stakes), Sound::stake);
  add(cue::others_turn + 0.1F, Sound::flip);
  add(cue::others_turn + 0.1F, Sound::roll);
}

bool Motion::skip_to_result(Time now) {
  if (now >= result_time_) return now < result_seen_at_;
  slowness_ = 0;
  std::erase_if(sounds_, [&](const auto& sound) { return sound.first < result_time_; });
  for (auto& sound : sounds_) sound.first = now;
  result_time_ = now;
  result_seen_at_ = now + Seconds{cue::risen};
  return true;
}

Time Motion::time_in(std::size_t index, float time) const {
  for (std::size_t earlier = 0; earlier < index; ++earlier) time += legs_[earlier].length;
  return began_ + Seconds{slowness_ * time};
}

std::size_t Motion::index_at(Time now) const {
  std::size_t index = 0;
  while (index + 1 < legs_.size() && now >= time_in(index + 1, 0)) ++index;
  return index;
}

float Motion::time_at(Time now) const {
  return now >= end_time() ? long_after
                           : static_cast<float>((now - time_in(index_at(now), 0)).count() / slowness_);
}

float Motion::time_in_result(Time now) const {
  if (result_moves_) return static_cast<float>((now - result_time_).count());
  return now < result_time_ ? -long_after : long_after;
}

std::vector<Sound> Motion::take_sounds(Time now) {
  std::vector<Sound> due;
  std::erase_if(sounds_, [&](const auto& sound) {
    if (sound.first <= now) due.push_back(sound.second);
    return sound.first <= now;
  });
  return due;
}

}  // namespace war

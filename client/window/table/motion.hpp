// The clock of the animation. It only ever follows the way from one Snapshot to the next, so it holds nothing
// up: when the game moves on sooner, the way to the newer Snapshot simply takes its place.
#pragma once

#include <cmath>
#include <numbers>

#include "view/scenes.hpp"
#include "window/sound/synth.hpp"

namespace war {

/// The way from one battle to the next. Its times are seconds at Normal speed, from its own start.
struct Leg {
  enum class Kind { still, deal, same_round, next_round };

  Snapshot from;
  Snapshot to;
  Kind kind = Kind::still;
  bool counts_out = false;  // It lays a war's cards.
  float landed = 0;         // All its cards are down, and face up.
  float told = 0;           // The outcome is shown in words.
  float length = 0;
};

/// When the parts of a leg come, within the beats of view/beats.hpp.
namespace cue {

// These are from the start of a war.
inline constexpr float first_stake = 0.15F;
inline constexpr float last_stake = 0.85F;
inline constexpr float face_down = 1.05F;
inline constexpr float others_turn = 1.1F;
inline constexpr float last_turns = 1.58F;
// These are from the landing.
inline constexpr float knock = 0.12F;
inline constexpr float slam = 0.34F;
inline constexpr float stakes_turned = 0.45F;
// These are from when the result begins to rise.
inline constexpr float last_sweep = -0.35F;
inline constexpr float risen = 0.45F;
inline constexpr float confetti_ends = 3.2F;

}  // namespace cue

/// A time at which all has long been still.
inline constexpr float long_after = 1e6F;

[[nodiscard]] inline float share_between(float time, float from, float to) {
  return std::clamp((time - from) / (to - from), 0.0F, 1.0F);
}
[[nodiscard]] inline float eased(float share) { return share * share * (3 - 2 * share); }
/// It rises from 0 to 1, and falls again.
[[nodiscard]] inline float arc(float share) {
  return share < 1 ? std::sin(share * std::numbers::pi_v<float>) : 0;
}

/// The cards that the seat had laid before the leg began.
[[nodiscard]] inline std::size_t laid_before(const Leg& leg, Seat seat) {
  if (leg.kind == Leg::Kind::next_round) return 0;
  return (leg.kind == Leg::Kind::same_round ? leg.from : leg.to).seat(seat).laid.size();
}

/// When the stake that is `index` of `count` lands.
[[nodiscard]] inline float stake_time(int index, int count) {
  return std::lerp(cue::first_stake, cue::last_stake,
                   static_cast<float>(index + 1) / static_cast<float>(count));
}

class Motion {
 public:
  /// Begins a game, dealing it if it has not been played yet.
  Motion(const GameScene& scene, const Preferences& preferences, Time now);

  /// Heads for the scene's table from the last one. Going back is instant.
  void show(const GameScene& scene, const Preferences& preferences, Time now);
  /// If the last battle of a game is still being played, ends that at once. Returns whether the press is used
  /// up, as it also is while the result that follows is still rising.
  bool skip_to_result(Time now);

  [[nodiscard]] const Snapshot& target() const { return legs_.back().to; }
  [[nodiscard]] const Leg& leg_at(Time now) const { return legs_[index_at(now)]; }
  /// The time within that leg.
  [[nodiscard]] float time_at(Time now) const;
  /// When the outcome of the last leg may be told.
  [[nodiscard]] Time verdict_time() const { return time_in(legs_.size() - 1, legs_.back().told); }
  [[nodiscard]] Time end_time() const { return time_in(legs_.size() - 1, legs_.back().length); }

  // These two are for a game that is over.
  [[nodiscard]] Time result_time() const { return result_time_; }
  /// It is negative before that, and is very far from zero for a result that is not to move.
  [[nodiscard]] float time_in_result(Time now) const;

  /// The sounds that have fallen due since the last call.
  [[nodiscard]] std::vector<Sound> take_sounds(Time now);

 private:
  void start(const GameScene& scene, const Preferences& preferences, Time now);
  void add_sounds(std::size_t index);
  [[nodiscard]] std::size_t index_at(Time now) const;
  [[nodiscard]] Time time_in(std::size_t index, float time) const;

  std::vector<Leg> legs_;  // There is always one at least.
  Time began_;
  double slowness_ = 0;
  Time result_time_;
  Time result_seen_at_;
  bool result_moves_ = false;
  std::vector<std::pair<Time, Sound>> sounds_;
};

}  // namespace war

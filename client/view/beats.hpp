// How long each part of a battle takes on the screen. The window draws by these, and the app waits by them.
#pragma once

#include <algorithm>

#include "view/speed.hpp"
#include "war/play/snapshot.hpp"

namespace war {

/// In seconds at Normal speed. The cards go down, as in a `battle` or a `war`, and one of the rest follows.
namespace beat {

inline constexpr float battle = 0.4F;
inline constexpr float war = 1.8F;
inline constexpr float verdict = 0.2F;
inline constexpr float tie = 0.7F;
inline constexpr float spoils = 0.8F;

}  // namespace beat

[[nodiscard]] inline bool is_at_war(const Snapshot& table) {
  return is_mid_round(table.phase()) && table.ties() > 0;
}

/// Whether the seat has turned up a card in the battle that comes after so many `ties`.
[[nodiscard]] inline bool has_turned_after(const Snapshot& table, Seat seat, int ties) {
  return std::ranges::count(table.seat(seat).laid, false, &LaidCard::staked) >
         std::ptrdiff_t{ties} * table.settings().face_up;
}

/// How many ties the battle on show was fought after.
[[nodiscard]] inline int earlier_ties(const Snapshot& table) {
  return table.ties() - (table.phase() == Phase::war ? 1 : 0);
}
[[nodiscard]] inline bool follows_a_tie(const Snapshot& table) { return earlier_ties(table) > 0; }

/// Whether a war's cards are counted out. Those that are chosen from a hand come one at a time anyway.
[[nodiscard]] inline bool counts_out_stakes(const Snapshot& table) {
  return follows_a_tie(table) && !has_hands(table.settings());
}

[[nodiscard]] inline bool has_spoils(const Snapshot& table) { return table.taker() && table.ties() > 0; }

[[nodiscard]] inline float beats_after_landing(const Snapshot& table) {
  if (table.phase() == Phase::war) return beat::tie;
  return has_spoils(table) ? beat::spoils : beat::verdict;
}

/// Of an ordinary battle.
[[nodiscard]] constexpr Seconds motion_time(Speed speed) {
  return Seconds{slowness_of(speed) * (beat::battle + beat::verdict)};
}

/// Of the battle that leads to `table`.
[[nodiscard]] inline Seconds motion_time(const Snapshot& table, Speed speed) {
  return Seconds{slowness_of(speed) *
                 ((counts_out_stakes(table) ? beat::war : beat::battle) + beats_after_landing(table))};
}

/// From that battle to the next, when nobody has to press.
[[nodiscard]] inline Seconds battle_time(const Snapshot& table, Speed speed) {
  return battle_time(speed) + (motion_time(table, speed) - motion_time(speed));
}

/// How much longer a tie and its war take than two ordinary battles.
[[nodiscard]] constexpr Seconds extra_time_of_a_war(Speed speed) {
  return Seconds{slowness_of(speed) *
                 (beat::tie + beat::war + beat::spoils - beat::battle - 2 * beat::verdict)};
}

}  // namespace war

// A head start is a deal in which one seat has many aces. It is only a choice of deal number, so the game is
// an ordinary one.
#pragma once

#include "war/odds/chances.hpp"
#include "war/odds/tally.hpp"

namespace war {

/// The head starts that are offered.
inline constexpr std::array head_start_aces{3, 4};

struct HeadStart {
  Seat seat{};
  int aces = 0;

  bool operator==(const HeadStart&) const = default;
};

/// Whether a seat can be dealt exactly so many aces, and that is more than its share.
[[nodiscard]] bool can_give_aces(const Settings& settings, int seats, int aces);

/// Whether seat 1 won clearly more of these games when it had more aces than usual than when it had fewer.
[[nodiscard]] bool do_aces_help(const Tally& tally);

/// The first deal, from that of `start` on, which gives the head start. Throws Error unless `can_give_aces`.
[[nodiscard]] Start first_deal_with(HeadStart head_start, const Rules& rules, const Start& start);

/// Plays one more game with the head start. With `last_round`, the most cards wins after that round.
void add_trial(Chances& chances, HeadStart head_start, const Rules& rules, int seats,
               std::optional<int> last_round);

}  // namespace war

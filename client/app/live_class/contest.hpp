// The whole class against the computer: a right answer takes a card from the pile, and a miss gives the
// computer two.
#pragma once

#include <algorithm>

#include "net/protocol/class_messages.hpp"

namespace war {

/// A deck for every five pupils who have joined, so that a lesson goes through about two piles.
[[nodiscard]] inline int pile_for(int pupils) { return 52 * std::max((pupils + 4) / 5, 1); }

/// For pupils who have come since it was dealt.
inline void top_up(wire::Contest& contest, int pile) {
  contest.left = std::max(contest.left, pile - contest.ours - contest.computers);
}

/// When the pile runs out, a new one of `pile` cards is dealt. A draw goes to the class.
inline void count_answer(wire::Contest& contest, bool right, int pile) {
  const int taken = std::min(right ? 1 : 2, contest.left);
  (right ? contest.ours : contest.computers) += taken;
  contest.left -= taken;
  if (contest.left > 0) return;
  const bool is_won = contest.ours >= contest.computers;
  contest = {pile, 0, 0, contest.wins + (is_won ? 1 : 0), contest.losses + (is_won ? 0 : 1), is_won};
}

}  // namespace war

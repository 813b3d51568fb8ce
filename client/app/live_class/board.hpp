// The board: the whole class against the computer, and how to join. It has no name and nobody's marks.
#pragma once

#include <algorithm>
#include "app/online/link_card.hpp"
#include "net/protocol/class_messages.hpp"

namespace war {

struct Board {
  ServerAddress server;
  ClassCode code;
  wire::Contest contest;
  bool is_locked = false;
  bool is_paused = false;
};

/// All but the footer.
void describe_board(FormBuilder& form, const Board& board, LinkCard& link_card);

/// A deck for every five pupils who have joined, so that a lesson goes through about two piles.
[[nodiscard]] inline int pile_for(int pupils) { return 52 * std::max((pupils + 4) / 5, 1); }

/// For pupils who have come since it was dealt.
inline void top_up(wire::Contest& contest, int pile) {
  contest.left = std::max(contest.left, pile - contest.ours - contest.computers);
}

/// A right answer takes a card, and a miss gives the computer two. An empty pile is dealt again with `pile`
/// cards.
inline void count_answer(wire::Contest& contest, bool right, int pile) {
  const int taken = std::min(right ? 1 : 2, contest.left);
  (right ? contest.ours : contest.computers) += taken;
  contest.left -= taken;
  if (contest.left > 0) return;
  const bool is_won = contest.ours >= contest.computers;  // A draw goes to the class.
  contest = {pile, 0, 0, contest.wins + (is_won ? 1 : 0), contest.losses + (is_won ? 0 : 1), is_won};
}

}  // namespace war

// The commonest game of all: one card up, and won cards shuffled under the pile.
// Both seats always lay the same number of cards, so the two piles share one top, and nothing wraps.
#pragma once

#include <algorithm>
#include <cstring>

#include "war/odds/tuned/duel.hpp"

namespace war::tuned {

[[nodiscard]] inline bool is_single_cards(const Settings& settings) {
  return settings.face_up == 1 && settings.won_cards == WonCards::bottom &&
         settings.pickup == Pickup::shuffled;
}

/// The cards that each seat lays in a round of Classic War that ties once. It is worth having unrolled.
inline constexpr int usual_war = 4;

/// What changes in every round, apart from the duel, where a store of a card could alias it.
struct Run {
  std::ptrdiff_t top = 0;
  std::ptrdiff_t one_end = 0;
  std::ptrdiff_t two_end = 0;
  std::ptrdiff_t pause = 0;  // the top may go no further, for a round limit or for want of room
  std::uint64_t random = 0;
};

[[nodiscard]] inline std::ptrdiff_t reach_of(const Run& run) {
  return std::min({run.one_end, run.two_end, run.pause});
}

[[nodiscard]] inline Run begin_run(const DuelRules& rules, Duel& duel) {
  for (Queue& pile : duel.piles) {
    if (pile.top > 0) slide_to_front(pile);
  }
  // A pile ends no further beyond its top than there are cards.
  const int room = Queue::capacity - 2 * block - duel.piles[0].end - duel.piles[1].end;
  return {0, duel.piles[0].end, duel.piles[1].end, std::min(rules.last_round - duel.row.rounds, room),
          duel.random.state()};
}

inline void end_run(const Run& run, Duel& duel) {
  duel.random = RandomStream{DealNumber{run.random}};
  duel.row.rounds += static_cast<int>(run.top);
  for (Queue& pile : duel.piles) pile.top = static_cast<int>(run.top);
  duel.piles[0].end = static_cast<int>(run.one_end);
  duel.piles[1].end = static_cast<int>(run.two_end);
}

/// For a run that has stopped. Returns false, having played nothing, unless a war comes next that the run
/// has the cards for, and that does not win the game.
template <class Shuffle>
[[gnu::always_inline]] inline bool play_war(const Settings& settings, Run& run, Duel& duel, Shuffle shuffle) {
  Byte* const one = duel.piles[0].cards.data();
  Byte* const two = duel.piles[1].cards.data();
  const std::ptrdiff_t reach = reach_of(run);
  std::ptrdiff_t last = run.top;
  int ties = 0;
  do {
    ++ties;
    last += settings.war_down + 1;
    if (last >= reach) return false;
  } while (one[last] == two[last]);
  const int winner = static_cast<int>((one[last] < two[last]) == (settings.wins == Wins::high));
  if (duel.wars_won[winner] + 1 == settings.wars_to_win) return false;

  const auto count = static_cast<int>(last + 1 - run.top);
  ++duel.wars_won[winner];
  duel.row.rounds -= count - 1;
  note_war(duel.row, ties);

  const std::ptrdiff_t to_two = -winner;
  Byte* const pot = &duel.piles[winner].cards[run.one_end + ((run.two_end - run.one_end) & to_two)];
  RandomStream random{DealNumber{run.random}};
  if (count == usual_war) {
    std::memcpy(pot, one + run.top, usual_war);
    std::memcpy(pot + usual_war, two + run.top, usual_war);
    shuffle(random, pot, 2 * usual_war);
  } else {
    copy_cards(pot, one + run.top, count);
    copy_cards(pot + count, two + run.top, count);
    shuffle(random, pot, 2 * count);
  }
  run.random = random.state();
  run.one_end += 2 * count & ~to_two;
  run.two_end += 2 * count & to_two;
  run.top += count;
  return true;
}

/// On any processor. It plays on until a round needs `play_round`, or none is left.
void play_single_cards(const DuelRules& rules, Duel& duel);

}  // namespace war::tuned

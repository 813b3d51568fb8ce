#include "war/odds/tuned/single_cards.hpp"

#include <cstddef>
#include <limits>

namespace war::tuned {
namespace {

/// From a card of seat 1 to the one that it meets.
constexpr std::ptrdiff_t across = sizeof(Queue);

/// For each two values, their pot after either shuffle: a draw whose top bit is set keeps their order.
constexpr auto pots = [] {
  constexpr Byte values = 16;
  std::array<std::array<std::array<Byte, 2>, 2>, std::size_t{values} * values> table{};
  for (Byte one = 0; one < values; ++one) {
    for (Byte two = 0; two < values; ++two) table[one * values + two] = {{{two, one}, {one, two}}};
  }
  return table;
}();

/// All ones if seat 1's card wins, and else zero.
template <Wins Winner>
std::ptrdiff_t first_wins(std::ptrdiff_t one, std::ptrdiff_t two) {
  return (Winner == Wins::high ? two - one : one - two) >> std::numeric_limits<std::ptrdiff_t>::digits;
}

/// Plays with everything in registers, and no branch on who wins. With `usual_wars` it plays those of a
/// single tie too, and returns how many. It stops at any other tie, or at the run's end.
template <Wins Winner>
[[gnu::noinline]] int play_plainly(Run& run, Duel& duel, bool usual_wars) {
  Byte* const start = reinterpret_cast<Byte*>(&duel.piles) + offsetof(Queue, cards);
  Byte* top = start + run.top;
  const Byte* const pause = start + run.pause;
  std::ptrdiff_t ones = run.one_end - run.top;
  std::ptrdiff_t twos = run.two_end - run.top;
  std::uint64_t random = run.random;
  int wars = 0;
  // One comparison tells that neither pile is empty.
  for (const std::size_t most = ones + twos - 1; top != pause && static_cast<std::size_t>(ones - 1) < most;) {
    const std::ptrdiff_t one = top[0];
    const std::ptrdiff_t two = top[across];
    if (one != two) [[likely]] {
      const std::array<Byte, 2> pot = pots[one * 16 + two][mixed(random += splitmix_step) >> 63U];
      const std::ptrdiff_t loss = first_wins<Winner>(one, two) | 1;
      // Both piles are written to, but only the winner's grows.
      std::memcpy(top + ones, pot.data(), pot.size());
      std::memcpy(top + across + twos, pot.data(), pot.size());
      ++top;
      ones -= loss;
      twos += loss;
      continue;
    }
    constexpr int last = usual_war - 1;
    if (!usual_wars || ones <= last || twos <= last || pause - top <= last || top[last] == top[across + last])
      break;
    const std::ptrdiff_t to_one = first_wins<Winner>(top[last], top[across + last]);
    Byte* const pot = top + across + twos + ((ones - twos - across) & to_one);
    std::memcpy(pot, top, usual_war);
    std::memcpy(pot + usual_war, top + across, usual_war);
    shuffle_few<2 * usual_war>(random, pot);
    const std::ptrdiff_t gain = (to_one & 2 * usual_war) - usual_war;
    top += usual_war;
    ones += gain;
    twos -= gain;
    ++wars;
  }
  run = {top - start, top - start + ones, top - start + twos, run.pause, random};
  return wars;
}

}  // namespace

void play_single_cards(const DuelRules& rules, Duel& duel) {
  const Settings& settings = rules.settings;
  const bool usual_wars = settings.war_down + 2 == usual_war && settings.wars_to_win == 0;
  const auto play = settings.wins == Wins::high ? play_plainly<Wins::high> : play_plainly<Wins::low>;
  Run run = begin_run(rules, duel);
  int wars = 0;
  do {
    wars += play(run, duel, usual_wars);
  } while (play_war(settings, run, duel, PlainShuffle{}));
  end_run(run, duel);
  GameRow& row = duel.row;
  row.rounds -= wars * (usual_war - 1);
  row.wars += wars;
  row.wars_by_depth[0] += wars;
  row.deepest_war = std::max(row.deepest_war, std::min(wars, 1));
}

}  // namespace war::tuned

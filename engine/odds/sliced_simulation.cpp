#include "war/odds/sliced_simulation.hpp"

namespace war {
namespace {

// Rounds to a slice.
constexpr int tuned_rounds = 300'000;
int engine_rounds(const Rules& rules) { return has_hands(rules.settings()) ? 200 : 10'000; }

}  // namespace

SlicedSimulation::SlicedSimulation(SimulationPlan plan) : plan_(std::move(plan)) {
  check_range(plan_.first.deal(), plan_.games);
}

void SlicedSimulation::play_slice() {
  if (done()) return;
  if (rows_.empty()) {
    play_block();
  } else {
    play_long_game();
  }
  while (!rows_.empty() &&
         (rows_.front().outcome != Outcome::unfinished || rows_.front().rounds >= plan_.max_rounds))
    count_first_row();
}

void SlicedSimulation::play_block() {
  // The first answers do not wait for a race between the paths.
  if (!path_ && tally_.totals().games > 1000) path_ = quickest_path(plan_.rules, plan_.first, plan_.games);
  // Looking for a loop plays each round more than once.
  const int affordable =
      (best_path(plan_.rules, plan_.first) == Path::engine ? engine_rounds(plan_.rules) : tuned_rounds) /
      (can_loop(plan_.rules.settings()) ? 2 : 1);
  std::vector<GameRow> rows(
      static_cast<std::size_t>(std::min(block_size_, plan_.games - tally_.totals().games)));
  play_batch(plan_.rules, next_start(), std::min(plan_.max_rounds, affordable / 2), rows,
             path_.value_or(Path::scalar), {}, plan_.levels, plan_.hand_order);
  std::uint64_t rounds = 1;
  for (const GameRow& row : rows) rounds += row.rounds;
  // It grows by steps, in case the first games were not typical.
  block_size_ =
      std::clamp<std::uint64_t>(std::uint64_t{rows.size()} * affordable / rounds, 1, 2 * rows.size());
  rows_.assign(rows.begin(), rows.end());
}

void SlicedSimulation::play_long_game() {
  GameRow& row = rows_.front();
  if (!long_game_) {
    long_game_.emplace(plan_.rules, start_of_game(next_start(), 0, plan_.hand_order));
    row = {};
  }
  play_on(*long_game_, row, std::min(plan_.max_rounds, row.rounds + engine_rounds(plan_.rules)), {},
          plan_.levels);
}

void SlicedSimulation::count_first_row() {
  rounds_ += rows_.front().rounds;
  tally_.add(plan_.first.deal() + tally_.totals().games, rows_.front());
  rows_.pop_front();
  long_game_.reset();
}

}  // namespace war

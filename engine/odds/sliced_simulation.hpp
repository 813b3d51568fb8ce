// Playing a range of deals a few milliseconds at a time, however long a game is, with no thread of its own.
// It gives the figures that `simulate` does.
#pragma once

#include <deque>

#include "war/odds/simulation.hpp"

namespace war {

class SlicedSimulation {
 public:
  /// Throws what check_range throws. The plan's threads are ignored.
  explicit SlicedSimulation(SimulationPlan plan);

  [[nodiscard]] bool done() const { return tally_.totals().games == plan_.games; }
  /// The first deals, with no gap.
  [[nodiscard]] const Tally& tally() const { return tally_; }
  /// In those games, whether or not they ended.
  [[nodiscard]] std::uint64_t rounds() const { return rounds_; }

  void play_slice();

 private:
  [[nodiscard]] Start next_start() const {
    return plan_.first.with_deal(plan_.first.deal() + tally_.totals().games);
  }
  void play_block();
  void play_long_game();
  void count_first_row();

  SimulationPlan plan_;
  std::optional<Path> path_;
  Tally tally_;
  std::uint64_t rounds_ = 0;
  std::uint64_t block_size_ = 1;
  std::deque<GameRow> rows_;       // played, and waiting for the long game at their head
  std::optional<Game> long_game_;  // too long for a block, so it is played again by itself
};

}  // namespace war

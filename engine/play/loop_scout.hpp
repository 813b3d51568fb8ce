// Finds out whether a game repeats, in constant memory and constant time a round.
//
// It is Floyd's tortoise and hare, cut into steps. Meeting takes at most start + length steps, finding the
// start takes start, and measuring takes length. So at two steps a round the answer is ready no later than
// the round that closes the loop, and no single round ever has to wait for a long search.
#pragma once

#include "war/play/referee.hpp"

namespace war {

class LoopScout {
 public:
  explicit LoopScout(const Referee& referee);

  /// Call once after each round. Returns the loop from the time that it is known.
  std::optional<Loop> look_ahead(const Referee& referee);

 private:
  enum class Stage { meeting, finding_start, measuring, found, game_ends };

  void step(const Referee& referee);
  [[nodiscard]] bool same_position() const;

  Stage stage_ = Stage::meeting;
  std::optional<Settings> values_;  // empty: a plugged-in variant may tell apart cards of one value
  bool wars_count_;
  Position tortoise_;
  Position hare_;
  Loop loop_;
};

}  // namespace war

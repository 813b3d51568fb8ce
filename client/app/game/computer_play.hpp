// The computers' turns in a game with hands, at a pace that can be followed.
#pragma once

#include "app/game/move_search.hpp"
#include "view/speed.hpp"

namespace war {

class ComputerPlay {
 public:
  explicit ComputerPlay(Jobs& jobs) : search_(jobs) {}

  /// For another match.
  void reset();
  /// The next card comes as soon as it is chosen.
  void hurry() { hurried_ = true; }
  [[nodiscard]] bool hurried() const { return hurried_; }

  /// Lays what is due. In a `rush` there is no pause, but for a war.
  void tick(Match& match, Speed speed, bool rush, Time now);
  /// Never, while a job is still thinking: its end brings a tick.
  [[nodiscard]] Time next_due(const Match& match, bool rush) const;

 private:
  [[nodiscard]] std::optional<Card> card_for(const Match& match) const;

  MoveSearch search_;
  std::optional<int> changes_at_turn_start_;
  Time due_;
  bool hurried_ = false;
};

}  // namespace war

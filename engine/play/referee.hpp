// The rules of a round, as docs/rules.md gives them, applied to a Position.
// A referee keeps no state of play, so one can serve any number of positions and threads.
#pragma once

#include "war/play/events.hpp"
#include "war/play/position.hpp"
#include "war/play/start.hpp"
#include "war/rules/rules.hpp"

namespace war {

class Referee {
 public:
  Referee(Rules rules, Start start);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Start& start() const { return start_; }
  [[nodiscard]] const Position& opening() const { return opening_; }

  /// `position` must be unfinished. `events` may be null. Loops are not looked for: see LoopScout.
  void play_battle(Position& position, Events* events) const;
  void play_round(Position& position) const;

  /// The seats that take part in the next battle.
  [[nodiscard]] SeatSet next_fighters(const Position& position) const;
  /// `position` with the next battle's cards laid by `seats` alone, and nothing judged.
  [[nodiscard]] Position peek(const Position& position, SeatSet seats) const;

 private:
  Rules rules_;
  Start start_;
  Position opening_;
};

}  // namespace war

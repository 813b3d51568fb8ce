// A game of War, one battle at a time. It is a value: a copy plays on by itself, to the same end.
#pragma once

#include <memory>

#include "war/play/loop_scout.hpp"
#include "war/play/snapshot.hpp"

namespace war {

/// A point in a game. With the rules and the start, it gives the whole position.
struct Moment {
  int rounds = 0;   // finished
  int battles = 0;  // tied so far in the next round

  bool operator==(const Moment&) const = default;
  bool operator<(const Moment& other) const {
    return std::pair{rounds, battles} < std::pair{other.rounds, other.battles};
  }
};

[[nodiscard]] inline Moment moment_of(const Position& position) {
  return {position.rounds, position.phase == Phase::war ? position.ties : 0};
}

class Game {
 public:
  Game(Rules rules, Start start);

  [[nodiscard]] const Rules& rules() const { return referee_->rules(); }
  [[nodiscard]] const Start& start() const { return referee_->start(); }
  [[nodiscard]] const Referee& referee() const { return *referee_; }
  [[nodiscard]] const Position& position() const { return position_; }
  [[nodiscard]] Moment moment() const { return moment_of(position_); }
  [[nodiscard]] bool over() const { return position_.outcome != Outcome::unfinished; }
  [[nodiscard]] bool at_war() const { return position_.phase == Phase::war; }
  /// The seats that take part in the next battle.
  [[nodiscard]] SeatSet fighters() const { return referee_->next_fighters(position_); }

  /// In the whole game. The position's own count starts again at each redeal.
  [[nodiscard]] int wars_won(Seat seat) const { return wars_won_[seat]; }

  // Once the game is over, these do nothing.
  Events play_battle();
  /// Plays to the end of the round.
  Events play_round();
  /// As play_battle, without the cost of events.
  void skip_battle() { advance(nullptr); }
  /// Plays on until the game is over or `max_rounds` are finished.
  Result play_out(int max_rounds = default_max_rounds);

  [[nodiscard]] Result result() const;
  [[nodiscard]] Snapshot snapshot() const;
  /// The table once `seats` have turned their cards for the next battle, before it is judged.
  [[nodiscard]] Snapshot peek(SeatSet seats) const;

 private:
  void advance(Events* events);

  std::shared_ptr<const Referee> referee_;
  Position position_;
  std::optional<LoopScout> scout_;
  std::optional<Loop> loop_;
  PerSeat<int> wars_won_;
};

}  // namespace war

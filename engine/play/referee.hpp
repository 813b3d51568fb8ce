// The rules of a round, as docs/reference/rules.md gives them, applied to a Position.
// A referee keeps no state of play, so one can serve any number of positions and threads.
#pragma once

#include "war/play/events.hpp"
#include "war/play/position.hpp"
#include "war/play/start.hpp"
#include "war/rules/rules.hpp"
#include "war/rules/scorer.hpp"

namespace war {

/// Who lays the next card, in a game with hands.
struct Turn {
  Seat seat{};
  bool face_down = false;

  bool operator==(const Turn&) const = default;
};

/// Empty unless the position is between two cards of a battle.
[[nodiscard]] std::optional<Turn> turn_in(const Position& position, const Settings& settings);

class Referee {
 public:
  Referee(Rules rules, Start start);

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Start& start() const { return start_; }
  /// Every card of the game, with any that the deal puts away.
  [[nodiscard]] const Pile& deck() const { return deck_; }
  [[nodiscard]] Position opening() const;
  /// It costs less than a new referee.
  [[nodiscard]] Referee with(Start start) const;

  /// `position` must be unfinished. `events` may be null. Loops are not looked for: see LoopScout.
  /// Whatever is left to choose is the top card.
  void play_battle(Position& position, Events* events) const;
  void play_round(Position& position) const;
  /// Plays one round or more, and stops at the latest when one has had a war, the game is over or
  /// `last_round` is finished.
  void play_past_war(Position& position, int last_round) const;

  // With hands, a battle goes a card at a time.
  /// Begins the next battle, unless one is in play. Returns nothing if that needed no card, and is over.
  std::optional<Turn> prepare(Position& position, Events* events) const;
  /// Lays a card from the hand whose turn it is, in a prepared position, and judges the battle if that was
  /// its last. Throws Error, having changed nothing, for a card that is not in that hand.
  void lay(Position& position, Card card, Events* events) const;
  /// As `lay`, with nothing judged.
  void put_down(Position& position, Card card, Events* events) const;

  /// The seats that take part in the next battle.
  [[nodiscard]] SeatSet next_fighters(const Position& position) const;
  /// `position` with the next battle's cards laid by `seats` alone, and nothing judged.
  [[nodiscard]] Position peek(const Position& position, SeatSet seats) const;

  [[nodiscard]] const Scorer& scorer() const { return scorer_; }

 private:
  Rules rules_;
  Start start_;
  Pile deck_;
  Scorer scorer_;
};

}  // namespace war

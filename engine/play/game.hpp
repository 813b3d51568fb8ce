// A game of War, one battle at a time, or with hands one card at a time. It is a value: a copy plays on by
// itself, and given the same moves comes to the same end.
#pragma once

#include <functional>
#include <memory>
#include <tuple>

#include "war/play/loop_scout.hpp"
#include "war/play/view.hpp"

namespace war {

/// A point in a game. With the rules, the start and any moves, it gives the whole position.
struct Moment {
  int rounds = 0;   // finished
  int battles = 0;  // tied so far in the next round
  int cards = 0;    // with hands, laid so far in the next battle

  bool operator==(const Moment&) const = default;
  bool operator<(const Moment& other) const {
    return std::tie(rounds, battles, cards) < std::tie(other.rounds, other.battles, other.cards);
  }
};

[[nodiscard]] inline Moment moment_of(const Position& position) {
  int cards = 0;
  for (const Seat seat : position.table) cards += position.seats[seat].laying - position.seats[seat].to_lay;
  return {position.rounds, is_mid_round(position.phase) ? position.ties : 0, cards};
}

/// Every card laid from a hand, in order. A game without hands has none.
using Moves = std::vector<Card>;

class Game {
 public:
  Game(Rules rules, Start start) : Game(Referee{std::move(rules), std::move(start)}) {}
  explicit Game(Referee referee);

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

  /// Empty without hands, at the end, and where the next battle needs no card: `play_battle` plays that.
  [[nodiscard]] std::optional<Turn> turn() const;
  /// With the next battle begun, if someone is to lay a card in it.
  [[nodiscard]] View view(std::optional<Seat> seat) const;
  [[nodiscard]] const Moves& moves() const { return moves_; }
  /// Throws Error, having changed nothing, unless it is someone's turn and the card is in their hand.
  Events lay(Card card);

  // Once the game is over, these do nothing. Whatever is left to choose is the top card.
  Events play_battle();
  /// Plays to the end of the round.
  Events play_round();
  /// As play_battle, without the cost of events.
  void skip_battle() { advance(nullptr); }
  /// Plays one battle or more, but no further than the end of the next war or of round `max_rounds`.
  void skip_past_war(int max_rounds);
  /// With hands: as `lay`, without the cost of events or of preparing the position more than once. If the
  /// next battle needs no card, it plays that. `choose` is trusted with the whole position, and must name a
  /// card of the hand.
  void skip_move(const std::function<Card(const Position&, Turn)>& choose);
  /// Looks up to round `last_round` at full speed. A game that is over by then need not be watched for a
  /// loop, which would play each of its rounds several times.
  void look_for_the_end(int last_round);
  /// Plays on until the game is over or `max_rounds` are finished.
  Result play_out(int max_rounds = default_max_rounds);

  /// Makes this the last round, with the most cards winning. If it has just been played, that ends the game.
  /// Unlike a round limit, it is no part of the rules. Throws Error for a round before that.
  void finish_after(int round);
  /// Undoes `finish_after`, unless the game is over.
  void forget_last_round();
  [[nodiscard]] std::optional<int> last_round() const { return last_round_; }

  [[nodiscard]] Result result() const;
  [[nodiscard]] Snapshot snapshot() const;
  /// The table once `seats` have turned their cards for the next battle, before it is judged.
  [[nodiscard]] Snapshot peek(SeatSet seats) const;
  /// The table once `card` is laid, before anything is judged. Throws what `lay` does.
  [[nodiscard]] Snapshot peek_after(Card card) const;

 private:
  [[nodiscard]] Position prepared(Events* events) const;
  void advance(Events* events);
  void take_stock(Events* events);
  void finish_if_due();

  std::shared_ptr<const Referee> referee_;
  Position position_;
  std::optional<LoopScout> scout_;
  std::optional<Loop> loop_;
  PerSeat<int> wars_won_;
  Moves moves_;
  std::optional<int> last_round_;
};

}  // namespace war

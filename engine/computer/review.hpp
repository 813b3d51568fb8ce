// After a game with hands: the moves that mattered most. Each is judged by what its seat could see at the
// time.
#pragma once

#include "war/computer/judgement.hpp"
#include "war/computer/reason.hpp"

namespace war {

struct KeyMove {
  Moment moment;  // The moment just before the move.
  Seat seat{};
  Card played;
  /// The best of the other cards: a mistake, if its chance is the higher.
  Card other;
  double chance_played = 0;
  double chance_other = 0;
  bool is_exact = false;  // the chances are what can be made sure of, in an endgame
  std::vector<Card> hand{};
  std::vector<Card> to_beat{};  // none for a lead
  Reason reason{};              // for the better of the two cards
};

class Review {
 public:
  /// Of those of a game's `moves` that `seats` made, but for the ones at the places in `passed_over`.
  Review(const Rules& rules, const Start& start, Moves moves, SeatSet seats,
         std::vector<int> passed_over = {});

  /// Works for about a millisecond. Returns whether it is done.
  bool work();
  /// Up to three, in the order played: the costliest mistakes, or for want of them the best choices.
  [[nodiscard]] std::vector<KeyMove> key_moves() const;

 private:
  void note(const Judgement& judgement, Seat seat);

  Moves moves_;
  SeatSet seats_;
  std::vector<int> passed_over_;
  Game game_;
  std::unique_ptr<Judgement> judgement_;
  std::vector<KeyMove> judged_;
};

}  // namespace war

// How a sensible player chooses without thinking: lead the weakest card, and answer with the weakest that
// wins, or else the weakest. It looks only at the hand whose turn it is and at the face-up cards.
#pragma once

#include "war/play/view.hpp"

namespace war {

class Habit {
 public:
  explicit Habit(Rules rules);

  /// Higher is better to keep.
  [[nodiscard]] int strength(Card card) const { return strengths_[card.code()]; }
  /// The first card of the weakest cards that would beat all those laid so far, if there are any to beat.
  [[nodiscard]] std::optional<Card> cheapest_win(const Position& position, Turn turn) const;
  [[nodiscard]] Card choose(const Position& position, Turn turn) const;

  /// Every seat plays by habit until the end, or until `last_round`. Returns how many cards were laid.
  int play_out(const Referee& referee, Position& position, int last_round) const;

 private:
  Rules rules_;
  std::array<int, joker.code() + 1> strengths_{};
};

}  // namespace war

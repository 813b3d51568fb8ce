// The expert level, which is also the one judge behind hints and reviews: so neither can fault the other.
// It works an endgame out exactly. Before that it trusts a learned network in Strategy War, and searches in
// any other game.
#pragma once

#include "war/computer/search.hpp"

namespace war {

class Judgement final : public Thought {
 public:
  struct Choice {
    Card card;
    double chance = 0;  // from 0 to 1, with a draw as a half
    /// What the game comes to if nobody errs, in an endgame.
    std::optional<Ending> sure{};
    /// It orders choices as `chance` does, is the same on every machine, and breaks ties.
    std::pair<std::int64_t, std::int64_t> merit{};
  };

  /// It must be the turn of the view's own seat. `played` is as `open_moves` gives it.
  Judgement(const View& view, RandomStream random, std::span<const Card> played = {});
  /// For the seat whose turn it is.
  explicit Judgement(const Game& game)
      : Judgement(game.view(game.turn().value().seat), stream_for_move(game), open_moves(game)) {}

  [[nodiscard]] std::optional<Card> think() override;

  /// Once it has decided: one for each card of the hand that is not just like another, the best first.
  /// An only choice is not weighed.
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  /// The choice that stands for this card of the hand.
  [[nodiscard]] const Choice& choice_of(Card card) const;

 private:
  void estimate();

  View view_;
  RandomStream random_;
  Search search_;
  bool knows_game_;
  Moves played_;
  std::vector<Choice> choices_;
  std::size_t unsolved_ = 0;
};

}  // namespace war

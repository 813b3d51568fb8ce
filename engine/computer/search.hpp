// The hard and wily levels. It imagines the unseen cards many times over, and plays each of its choices out
// by habit.
#pragma once

#include "war/computer/endgame.hpp"
#include "war/computer/habit.hpp"
#include "war/computer/thought.hpp"

namespace war {

/// The defaults are the hard level. The benchmark sets it against plainer searches.
struct SearchPlan {
  int most_trials = 300;
  int effort = 45'000;        // cards laid in all its play-outs, weighted by the work of choosing them
  bool counts_margin = true;  // among equal chances, it prefers to own more cards
  bool solves_endgame = true;
  Style style = Style::thrifty;  // of every seat, in the play-outs
};

class Search final : public Thought {
 public:
  struct Choice {
    Card card;
    Ending sure = Ending::loss;  // in an endgame
    std::int64_t worth = 0;
    int half_wins = 0;
  };

  Search(const View& view, RandomStream random, SearchPlan plan = {});

  [[nodiscard]] std::optional<Card> think() override;

  /// One for each card of the hand that is not just like another.
  [[nodiscard]] const std::vector<Choice>& choices() const { return choices_; }
  /// From 0 to 1, with a draw as a half, for any card of the hand. Only once it has decided among several.
  [[nodiscard]] double chance_with(Card card) const;

  [[nodiscard]] bool are_alike(Card one, Card other) const;

 private:
  void try_each_choice();

  View view_;
  Seat seat_;
  RandomStream random_;
  SearchPlan plan_;
  Referee referee_;  // for an unrelated deal, since the real one knows the cards
  Habit habit_;
  std::vector<Choice> choices_;
  std::size_t unsolved_;
  int trials_ = 0;
  int spent_ = 0;
};

}  // namespace war

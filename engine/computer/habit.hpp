// Ways to choose a card without thinking. They look only at the hand whose turn it is and at the face-up
// cards.
#pragma once

#include "war/play/view.hpp"

namespace war {

enum class Style {
  thrifty,  // leads its weakest card, and answers with the weakest that wins, or else its weakest
  bold,     // always its strongest
  sly,      // as thrifty, but ties whenever it can, unless that takes its last card
  tricky,   // as sly, but leads its middle card, or in a war its strongest
};

class Habit {
 public:
  explicit Habit(Rules rules, Style style = Style::thrifty);

  /// Higher is better to keep.
  [[nodiscard]] int strength(Card card) const { return strengths_[card.code()]; }
  /// The first card of the weakest cards that would beat all those laid so far, if there are any to beat.
  [[nodiscard]] std::optional<Card> cheapest_win(const Position& position, Turn turn) const;
  [[nodiscard]] Card choose(const Position& position, Turn turn) const;

  /// Every seat plays by habit until the end, or until `last_round`. Returns how many cards were laid.
  int play_out(const Referee& referee, Position& position, int last_round) const;

 private:
  struct Answers {
    bool are_due = false;  // there are cards to beat
    std::optional<Card> win{};
    std::optional<Card> tie{};
  };

  /// Scores the cards of `seat` first.
  [[nodiscard]] SeatSet winners_with(Showdown& showdown, Seat seat) const;
  [[nodiscard]] Answers cheapest_answers(const Position& position, Turn turn) const;
  [[nodiscard]] Card nth_weakest(std::span<const Card> hand, std::size_t place) const;

  Rules rules_;
  Style style_;
  Scorer scorer_;
  std::array<int, joker.code() + 1> strengths_{};
};

}  // namespace war

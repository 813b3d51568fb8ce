// Where a game began: a numbered deal, or given hands. With the rules, it decides the whole game.
#pragma once

#include <optional>

#include "war/cards/deck.hpp"
#include "war/cards/seat.hpp"

namespace war {

/// It shuffles given hands, seat 1's first. It is not the game's own stream, so the shuffled hands and the
/// deal number give the same game again.
[[nodiscard]] inline RandomStream stream_for_hands(DealNumber deal) {
  return RandomStream{DealNumber{RandomStream{deal}.draw()}};
}

class Start {
 public:
  /// Throws Error unless there are 2 to 4 seats.
  explicit Start(DealNumber deal, int seats = fewest_seats);
  /// `deal` then only starts the random stream. Throws Error for an empty hand or too many cards.
  explicit Start(Piles hands, DealNumber deal = {});

  [[nodiscard]] DealNumber deal() const { return deal_; }
  [[nodiscard]] int seats() const { return seats_; }
  [[nodiscard]] const std::optional<Piles>& given_hands() const { return hands_; }

  [[nodiscard]] Start with_deal(DealNumber deal) const;
  /// With the same cards in each given hand, in an order that depends on the deal number.
  [[nodiscard]] Start with_hands_shuffled() const;

  bool operator==(const Start&) const = default;

 private:
  DealNumber deal_;
  int seats_;
  std::optional<Piles> hands_;
};

}  // namespace war

// Where a game began: a numbered deal, or given hands. With the rules, it decides the whole game.
#pragma once

#include <optional>

#include "war/cards/deck.hpp"
#include "war/cards/seat.hpp"

namespace war {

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

  bool operator==(const Start&) const = default;

 private:
  DealNumber deal_;
  int seats_;
  std::optional<Piles> hands_;
};

}  // namespace war

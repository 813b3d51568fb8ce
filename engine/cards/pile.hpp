// Cards in order, top first. A pile never allocates, so a whole position is cheap to copy.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <iosfwd>
#include <span>

#include "war/cards/card.hpp"
#include "war/cards/random.hpp"

namespace war {

/// Four decks with their jokers: the most cards in one game.
inline constexpr int most_cards = 216;

class Pile {
 public:
  Pile() = default;
  explicit Pile(std::span<const Card> cards) { add(cards); }

  [[nodiscard]] int size() const { return end_ - top_; }
  [[nodiscard]] bool empty() const { return end_ == top_; }
  [[nodiscard]] std::span<const Card> cards() const { return std::span{cards_}.subspan(top_, size()); }

  /// Takes the top card. The pile must not be empty.
  Card draw() {
    assert(!empty());
    return cards_[top_++];
  }

  /// Brings the card at `place`, from 0, to the top. The rest keep their order.
  void raise(int place) {
    const auto above = changeable().first(place + 1);
    std::rotate(above.begin(), above.end() - 1, above.end());
  }
  [[nodiscard]] std::span<Card> changeable() { return std::span{cards_}.subspan(top_, size()); }

  /// Puts a card underneath. Throws Error if there is no room, which takes more than `most_cards`.
  void add(Card card) {
    if (end_ == capacity) move_to_front();
    cards_[end_++] = card;
  }
  void add(std::span<const Card> cards) {
    for (const Card card : cards) add(card);
  }

  void clear() { top_ = end_ = 0; }
  void shuffle(RandomStream& random) { random.shuffle(changeable()); }

  bool operator==(const Pile& other) const;

 private:
  void move_to_front();

  static constexpr int capacity = 248;
  std::array<Card, capacity> cards_{};
  int top_ = 0;
  int end_ = 0;
};

std::ostream& operator<<(std::ostream& out, const Pile& pile);

}  // namespace war

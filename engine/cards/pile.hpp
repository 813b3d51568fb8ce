// Cards in order, top first. A pile never allocates, so a whole position is cheap to copy.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>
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
  [[nodiscard]] std::span<const Card> cards() const {
    return {cards_.data() + top_, static_cast<unsigned>(size())};
  }

  /// Takes the top card. The pile must not be empty.
  Card draw() {
    assert(!empty());
    return cards_[top_++];
  }

  /// Takes the top cards, of which there must be enough. They last until a card is added.
  std::span<const Card> draw(int count) {
    const std::span<const Card> drawn = cards().first(count);
    top_ += count;
    return drawn;
  }

  /// Brings the card at `place`, from 0, to the top. The rest keep their order.
  void raise(int place) {
    for (int at = top_ + place; at > top_; --at) std::swap(cards_[at], cards_[at - 1]);
  }
  [[nodiscard]] std::span<Card> changeable() { return {cards_.data() + top_, static_cast<unsigned>(size())}; }

  /// Puts a card underneath. Throws Error if there is no room, which takes more than `most_cards`.
  void add(Card card) {
    make_room(1);
    cards_[end_++] = card;
  }
  void add(std::span<const Card> cards) {
    for (const Card card : cards) add(card);
  }
  /// As `add`, with no branch on `wanted`. The cards are moved in blocks, so they must lie in another pile.
  void add_if(bool wanted, std::span<const Card> cards) {
    const int count = static_cast<int>(cards.size());
    make_room(count);
    Card* const to = &cards_[end_];
    const Card* const from = cards.data();
    end_ += count * static_cast<int>(wanted);
    // A block that is read just after its cards were written one by one stalls the processor.
    if (count <= 2) {
      to[0] = from[0];
      to[1] = from[1];
    } else {
      for (int done = 0; done < count; done += block) std::memmove(to + done, from + done, block);
    }
  }

  /// Every `step`th card, from the one at `first`, while a whole step is left.
  [[nodiscard]] Pile every(int step, int first) const {
    Pile picked;
    picked.end_ = size() / step;
    for (int card = 0; card < picked.end_; ++card) picked.cards_[card] = cards_[top_ + first + card * step];
    return picked;
  }

  void clear() { top_ = end_ = 0; }
  void shuffle(RandomStream& random) { random.shuffle(changeable()); }

  bool operator==(const Pile& other) const;

 private:
  void make_room(int count) {
    if (end_ + count > capacity) [[unlikely]]
      move_to_front(count);
  }
  void move_to_front(int room);

  static constexpr int capacity = 232;
  static constexpr int block = 16;  // So many places are spare at the end.
  std::array<Card, capacity + block> cards_{};
  int top_ = 0;
  int end_ = 0;
};

std::ostream& operator<<(std::ostream& out, const Pile& pile);

}  // namespace war

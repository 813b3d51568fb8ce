// One playing card, in one byte. What a card counts for is a matter of the rules, not of the card.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <string>
#include <string_view>

#include "war/text/phrase.hpp"

namespace war {

enum class Suit : std::uint8_t { clubs, diamonds, hearts, spades };
inline constexpr int suit_count = 4;

enum class Rank : std::uint8_t {
  two = 2,
  three,
  four,
  five,
  six,
  seven,
  eight,
  nine,
  ten,
  jack,
  queen,
  king,
  ace,
  joker
};

class Card {
 public:
  constexpr Card() = default;
  /// Jokers have no suit: all are equal, whichever is given.
  constexpr Card(Rank rank, Suit suit)
      : code_(static_cast<Code>(static_cast<int>(rank) * suit_count +
                                (rank == Rank::joker ? 0 : static_cast<int>(suit)))) {}

  [[nodiscard]] constexpr Rank rank() const { return static_cast<Rank>(code() / suit_count); }
  [[nodiscard]] constexpr Suit suit() const { return static_cast<Suit>(code() % suit_count); }
  /// The byte that stands for this card in saves.
  [[nodiscard]] constexpr std::uint8_t code() const { return static_cast<std::uint8_t>(code_); }

  constexpr bool operator==(const Card&) const = default;
  constexpr bool operator<(const Card& other) const { return code_ < other.code_; }

 private:
  // Not a plain byte, which a compiler must assume can overwrite anything.
  enum class Code : std::uint8_t {};
  Code code_{static_cast<int>(Rank::two) * suit_count};
};

inline constexpr Card joker{Rank::joker, Suit::clubs};

/// Throws Error if no card has that code.
[[nodiscard]] Card card_from_code(std::uint8_t code);

[[nodiscard]] std::string_view to_string(Rank rank);
/// Rank then suit, as in "10H"; a joker is "JK".
[[nodiscard]] std::string to_string(Card card);
std::ostream& operator<<(std::ostream& out, Card card);

/// As on the card, in each language's letters.
[[nodiscard]] Phrase index_on(Rank rank);

}  // namespace war

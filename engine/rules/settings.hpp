// The thirteen things that households differ on. The defaults are Classic War; docs/rules.md has the rest.
#pragma once

#include <cstdint>
#include <span>

#include "war/cards/pile.hpp"

namespace war {

// Saves hold these enumerators by number: add new ones at the end.
enum class Scoring : std::uint8_t { sum, difference, product };
enum class Wins : std::uint8_t { high, low };
enum class Values : std::uint8_t { ace_high, ace_low, faces_ten };
enum class WonCards : std::uint8_t { bottom, reshuffle, trunk };
enum class Pickup : std::uint8_t { shuffled, seat_order, winner_first, winner_last };
enum class ShortHand : std::uint8_t { lose, last_card, redeal, draw };

inline constexpr int most_face_up = 3;

struct Settings {
  int face_up = 1;
  int war_down = 2;
  Scoring score = Scoring::sum;
  Wins wins = Wins::high;
  Values values = Values::ace_high;
  WonCards won_cards = WonCards::bottom;
  Pickup pickup = Pickup::shuffled;
  ShortHand short_hand = ShortHand::lose;
  int wars_to_win = 0;  // 0 is off
  int round_limit = 0;  // 0 is off
  int decks = 1;
  Rank lowest_rank = Rank::two;
  int jokers = 0;

  bool operator==(const Settings&) const = default;
};

/// What a seat's face-up cards come to.
enum class Score : int {};

[[nodiscard]] constexpr int value_of(Card card, Values values) {
  const int rank = static_cast<int>(card.rank());
  if (values == Values::ace_high || card == joker) return rank;
  if (card.rank() == Rank::ace) return 1;
  return values == Values::faces_ten && rank > 10 ? 10 : rank;
}

/// `cards` must not be empty. A single card scores its own value.
[[nodiscard]] Score score_of(std::span<const Card> cards, const Settings& settings);

/// Whether neither chance nor a round limit is left, so that a position seen twice repeats for ever.
[[nodiscard]] bool can_loop(const Settings& settings);

[[nodiscard]] Pile new_deck(const Settings& settings);

}  // namespace war

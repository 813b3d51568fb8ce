// The things that households differ on. The defaults are Classic War; docs/reference/rules.md has the rest.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "war/cards/pile.hpp"

namespace war {

// Saves hold these enumerators by number: add new ones at the end.
enum class Scoring : std::uint8_t { sum, difference, product, fraction, place_value };
enum class Wins : std::uint8_t { high, low };
enum class Values : std::uint8_t { ace_high, ace_low, faces_ten };
enum class WonCards : std::uint8_t { bottom, reshuffle, trunk };
enum class Pickup : std::uint8_t { shuffled, seat_order, winner_first, winner_last };
enum class ShortHand : std::uint8_t { lose, last_card, redeal, draw, last_or_lose };
enum class Aces : std::uint8_t { in, out };
enum class RedCards : std::uint8_t { plus, minus };
enum class Staking : std::uint8_t { fixed, growing, value };
enum class TwoBeatsAce : std::uint8_t { no, yes };
enum class Ends : std::uint8_t { last_left, first_out };
enum class LowestBeatsAce : std::uint8_t { no, yes };
enum class WarFor : std::uint8_t { tied, all };

inline constexpr int most_face_up = 3;
inline constexpr int largest_hand = 13;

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
  Rank highest_rank = Rank::king;
  Aces aces = Aces::in;
  RedCards red_cards = RedCards::plus;
  Staking stake = Staking::fixed;
  TwoBeatsAce two_beats_ace = TwoBeatsAce::no;
  Ends ends = Ends::last_left;
  int hand = 1;
  LowestBeatsAce lowest_beats_ace = LowestBeatsAce::no;
  WarFor war_for = WarFor::tied;

  bool operator==(const Settings&) const = default;
};

/// Whether seats choose their cards, and so lay them in turn.
[[nodiscard]] constexpr bool has_hands(const Settings& settings) { return settings.hand > 1; }

/// Whether a seat that is short in a war still scores, with its last cards face up.
[[nodiscard]] constexpr bool last_card_fights(const Settings& settings) {
  return settings.short_hand == ShortHand::last_card || settings.short_hand == ShortHand::last_or_lose;
}

/// Whether there is maths to do.
[[nodiscard]] constexpr bool has_sums(const Settings& settings) { return settings.face_up > 1; }

/// What a seat's face-up cards come to.
enum class Score : int {};

[[nodiscard]] constexpr int value_of(Card card, Values values) {
  const int rank = static_cast<int>(card.rank());
  if (values == Values::ace_high || card == joker) return rank;
  if (card.rank() == Rank::ace) return 1;
  return values == Values::faces_ten && rank > 10 ? 10 : rank;
}

/// With its sign.
[[nodiscard]] constexpr int value_of(Card card, const Settings& settings) {
  const bool red = card.suit() == Suit::diamonds || card.suit() == Suit::hearts;
  return value_of(card, settings.values) * (red && settings.red_cards == RedCards::minus ? -1 : 1);
}

/// Scores count in parts of one, this many to the whole. Every card's value divides it, so fractions are
/// exact.
[[nodiscard]] constexpr int score_parts(const Settings& settings) {
  return settings.face_up > 1 && settings.score == Scoring::fraction ? 360'360 : 1;
}

[[nodiscard]] constexpr Score score_of(Card card, const Settings& settings) {
  return Score{value_of(card, settings) * score_parts(settings)};
}
/// `cards` must not be empty. A single card scores its own value.
[[nodiscard]] Score score_of(std::span<const Card> cards, const Settings& settings);

/// The rank that beats an ace when they meet, if a setting names one and the others let it act.
[[nodiscard]] std::optional<Rank> ace_beater(const Settings& settings);

/// Whether neither chance, choice nor a round limit is left, so that a position seen twice repeats for ever.
[[nodiscard]] bool can_loop(const Settings& settings);

[[nodiscard]] Pile new_deck(const Settings& settings);

}  // namespace war

// What the people at a table keep beside the cards. None of it changes how a round is played.
#pragma once

#include <chrono>
#include <optional>

#include "war/cards/card.hpp"
#include "war/cards/seat.hpp"

namespace war {

/// A running score of answers. Only a first try can be right.
struct Marks {
  int asked = 0;
  int right = 0;
  bool operator==(const Marks&) const = default;
};

inline void mark(Marks& marks, bool right) {
  ++marks.asked;
  marks.right += right ? 1 : 0;
}

inline constexpr std::chrono::minutes longest_time_limit{240};

inline constexpr int most_open_misses = 2;

/// The battle at the furthest moment, once its questions have been begun.
struct OpenBattle {
  std::optional<Card> card{};  // with hands, the one that ends it
  int answered = 0;            // questions that are done, up to `most_seats`
  int misses = 0;              // wrong tries at the next, up to `most_open_misses`
  bool operator==(const OpenBattle&) const = default;
};

// Saves and records hold these by number: add new ones at the end.
enum class Challenge : std::uint8_t { none, ladder, daily };

/// A match on the ladder goes to whoever first wins this many games.
inline constexpr int games_to_climb = 2;

struct MatchInfo {
  std::chrono::minutes time_limit{};  // zero for none
  std::chrono::milliseconds time_played{};
  PerSeat<int> games_won{};         // by these players, before this game
  std::optional<bool> questions{};  // whether Practice is on, if that was ever settled
  PerSeat<Marks> marks{};
  bool open_hands = false;
  std::optional<OpenBattle> open_battle{};
  Challenge challenge = Challenge::none;
  int par = 0;  // for the deal of the day: the cards to aim for
  /// The game has ended once, and is being tried again. Its first result stands, and is in `games_won`.
  bool is_second_try = false;
  bool operator==(const MatchInfo&) const = default;
};

}  // namespace war

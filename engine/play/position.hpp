// Everything that changes during a game, secrets included. Drawing gets a Snapshot instead.
#pragma once

#include <bitset>
#include <optional>

#include "war/cards/pile.hpp"
#include "war/play/result.hpp"
#include "war/rules/settings.hpp"

namespace war {

// Saves hold these by number: add new ones at the end.
enum class Phase : std::uint8_t {
  dealt,    // nothing has been played
  turning,  // cards are on the table, not yet judged: between two moves, or seen through Game::peek
  war,      // the last battle tied, and the round goes on
  won,      // the last round was taken
  nobody,   // the last round had no winner, and its cards stay in the pot
  redealt,  // the last round ended in a new deal
};

[[nodiscard]] constexpr bool is_mid_round(Phase phase) {
  return phase == Phase::turning || phase == Phase::war;
}

struct SeatPosition {
  Pile pile;
  Pile won;  // the side pile or trunk
  /// This round's cards in the order laid. Between rounds it only remembers the last round's.
  Pile laid;
  std::bitset<most_cards> face_down;  // one bit for each of `laid`
  std::optional<Score> score;
  int wars_won = 0;
  // Only while turning: how many cards it lays in this battle, and how many of them are still to come.
  int laying = 0;
  int to_lay = 0;

  bool operator==(const SeatPosition&) const = default;
};

struct Position {
  SeatSet table;  // every seat of the game
  PerSeat<SeatPosition> seats;
  Pile pot;  // left by rounds that had no winner
  RandomStream random;
  int rounds = 0;  // finished
  int wars = 0;

  // The round in play, or else the last one.
  Phase phase = Phase::dealt;
  SeatSet fighters;
  int ties = 0;
  int stake = 0;  // cards each fighter lays face down in its next battle
  std::optional<Seat> taker;
  int taken = 0;

  Outcome outcome = Outcome::unfinished;
  std::optional<Seat> winner;

  std::optional<Seat> leader;  // with hands, the seat that last took a pot

  bool operator==(const Position&) const = default;
};

[[nodiscard]] inline int owned(const SeatPosition& seat) { return seat.pile.size() + seat.won.size(); }

/// Ends the game: the most cards wins, and a shared lead is a draw.
inline void decide_by_cards(Position& position) {
  const SeatSet richest = leaders(position.table, [&](Seat seat) { return owned(position.seats[seat]); });
  position.outcome = richest.size() == 1 ? Outcome::win : Outcome::draw;
  if (richest.size() == 1) position.winner = richest.first();
}

/// The cards that make its score.
[[nodiscard]] inline std::span<const Card> showing(const SeatPosition& seat, int face_up) {
  return seat.laid.cards().last(std::min(seat.laid.size(), face_up));
}

/// While it has cards to lay.
[[nodiscard]] inline bool next_is_face_down(const Position& position, const SeatPosition& seat,
                                            const Settings& settings) {
  const int down = last_card_fights(settings) ? seat.laying - settings.face_up : position.stake;
  return seat.laying - seat.to_lay < down;
}

/// What it may choose from, from the top.
[[nodiscard]] inline std::span<const Card> hand_of(const SeatPosition& seat, const Settings& settings) {
  return seat.pile.cards().first(has_hands(settings) ? std::min(seat.pile.size(), settings.hand) : 0);
}

[[nodiscard]] inline int playable(const SeatPosition& seat, const Settings& settings) {
  return settings.won_cards == WonCards::reshuffle ? owned(seat) : seat.pile.size();
}

[[nodiscard]] inline SeatSet seats_with_cards(const Position& position, const Settings& settings) {
  SeatSet seats;
  for (const Seat seat : position.table) seats.insert_if(playable(position.seats[seat], settings) > 0, seat);
  return seats;
}

}  // namespace war

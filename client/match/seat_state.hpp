// All that one seat may know of a match, as a plain value. Nothing in it leads to a card that the seat has
// not seen, so it does not have the deal.
#pragma once

#include "match/quiz.hpp"
#include "records/default_names.hpp"
#include "war/play/match_info.hpp"
#include "war/play/player.hpp"

namespace war {

struct SeatedPlayer {
  Player player;
  Emblem emblem;
  bool is_you = false;  // They have given no name, and no other person is playing.
  /// This is set for a computer that goes by its level's name. It counts from 1 if several do, and is 0 if
  /// not.
  std::optional<int> opponent_number{};

  bool operator==(const SeatedPlayer&) const = default;
};

/// One for each of `players`.
[[nodiscard]] std::vector<SeatedPlayer> seated_players_of(std::span<const Player> players,
                                                          const PerSeat<Emblem>& emblems);

struct SeatState {
  Rules rules;
  std::vector<SeatedPlayer> seated_players;
  SeatSet people;  // Those who play at this screen.
  MatchInfo match_info;
  Snapshot table;  // with any cards that have been turned for a battle not yet decided
  Moment moment;   // the one being looked at
  Moment furthest;
  bool finished_early = false;
  SeatSet awaited;           // the people who have yet to turn their cards for the next battle
  std::optional<Quiz> quiz;  // it stays until the next battle, so that its praise can be read

  // These are only for a game with hands.
  std::optional<Turn> to_play{};
  std::optional<View> view{};
  std::vector<Card> hand{};  // from the lowest
  bool earns_cup = true;

  bool operator==(const SeatState&) const = default;
};

/// Whoever is being asked, or else is to lay a card, or else has yet to turn theirs.
[[nodiscard]] inline SeatSet movers_of(const std::optional<Quiz>& quiz, std::optional<Turn> to_play,
                                       SeatSet awaited) {
  const bool is_asking = quiz && quiz->asking();
  if (!is_asking && !to_play) return awaited;
  SeatSet seats;
  seats.insert(is_asking ? quiz->question().seat : to_play->seat);
  return seats;
}

[[nodiscard]] inline const SeatedPlayer& seated_player_at(const SeatState& state, Seat seat) {
  return state.seated_players.at(index_of(seat));
}
[[nodiscard]] inline bool is_over(const SeatState& state) {
  return state.table.result().outcome != Outcome::unfinished;
}
/// Nobody has won such a game, whoever had more cards.
[[nodiscard]] inline bool is_stopped_challenge(const SeatState& state) {
  return state.finished_early && state.match_info.challenge != Challenge::none;
}
[[nodiscard]] inline bool is_asking(const SeatState& state) { return state.quiz && state.quiz->asking(); }
[[nodiscard]] inline bool is_looking_back(const SeatState& state) { return state.moment < state.furthest; }
[[nodiscard]] inline bool has_hands(const SeatState& state) { return has_hands(state.rules.settings()); }

}  // namespace war

// What is said about a game, in words.
#pragma once

#include "shown/scenes.hpp"
#include "war/storage/save.hpp"

namespace war {

/// Safe to show. Among several people "You" could be any of them, and so goes by the picture.
[[nodiscard]] std::string name_of(const Sitter& sitter);
[[nodiscard]] inline std::string name_of(const SeatState& state, Seat seat) {
  return name_of(sitter_at(state, seat));
}

/// As in "Ann, Ben and Cy".
[[nodiscard]] std::string names_of(SeatSet seats, const SeatState& state);

/// "Ann takes", but "You take".
[[nodiscard]] std::string does(const Sitter& sitter, std::string_view verb);

/// With a full stop unless it has a mark of its own, and a space. Nothing stays nothing.
[[nodiscard]] std::string as_sentence(const std::string& words);

/// As in "7" or "queen".
[[nodiscard]] std::string rank_in_words(Rank rank);
/// As in "10♥".
[[nodiscard]] std::string with_suit(Card card);

/// In a game with hands: whose turn it is, and what is wanted of them. Empty once it is over.
[[nodiscard]] std::string call_to_play(const GameScene& scene);

struct Announcement {
  std::string headline;
  std::string detail;
};

/// What has just happened, or what comes next.
[[nodiscard]] Announcement announce(const GameScene& scene, bool by_touch = false);

/// For the button that comes when a game is over.
[[nodiscard]] std::string what_next(const SeatState& state);

/// The cards on show, the outcome and any question, for someone who cannot see them.
[[nodiscard]] std::string spoken(const GameScene& scene);

/// "Right!", with the name where several people answer.
[[nodiscard]] std::string praise_for(const Question& solved, std::span<const Sitter> sitters);
/// Any praise, and then the question that is open or its worked answer.
[[nodiscard]] std::string spoken(const Quiz& quiz, std::span<const Sitter> sitters);

/// A seat's sum, as in "7 + 5 = 12", with "?" until it is judged. Empty where a card speaks for itself.
[[nodiscard]] std::string score_text(const Snapshot& table, Seat seat);

/// As in "2 min left". Empty unless the game has a time limit and is not over.
[[nodiscard]] std::string time_left(const SeatState& state);

/// As in "deal 42".
[[nodiscard]] std::string deal_text(const Start& start);
/// As in "Ann v Ben".
[[nodiscard]] std::string players_in(const Save& save);
/// As in "Classic War, deal 42, round 7".
[[nodiscard]] std::string game_in(const Save& save);
/// As in "Ann, Ben and 3 more".
[[nodiscard]] std::string some_of(std::span<const Name> names, std::size_t most_named = 4);

/// The open question alone, with no word on the last.
[[nodiscard]] std::string spoken_question(const Quiz& quiz, std::span<const Sitter> sitters);
/// As in "Now type 12".
[[nodiscard]] std::string prompt_to_copy(const Question& question);

[[nodiscard]] std::string capitalised(std::string words);
/// With a capital and a full stop.
[[nodiscard]] std::string sentence_from(const std::string& cause);

}  // namespace war

// What is said about a game, in words.
#pragma once

#include <string>
#include "view/names.hpp"
#include "view/scenes.hpp"
#include "war/computer/review.hpp"
#include "war/odds/tally.hpp"
#include "war/saves/save.hpp"

namespace war {

/// In a game with hands: whose turn it is, and what is wanted of them. Empty once it is over.
[[nodiscard]] Phrase call_to_play(const GameScene& scene);

struct Announcement {
  Phrase headline;
  Phrase detail;
};

/// What has just happened, or what comes next.
[[nodiscard]] Announcement announce(const GameScene& scene);
/// The same, for someone who can see the cards. It is of the last battle even if that has ended the game.
[[nodiscard]] Announcement announce_on_table(const GameScene& scene);
/// For so many people at one screen.
[[nodiscard]] Phrase how_to_turn(int people);
/// Without this, a high card that was never allowed to fight looks like a mistake. Empty if nobody ran out.
[[nodiscard]] Phrase who_ran_out(const Snapshot& table, const SeatState& state);

/// The best court card, ace or joker that the winner of a war has found among the others' face-down cards.
struct Prize {
  Seat seat{};
  std::size_t place = 0;  // among that seat's laid cards
  Card card;
};

[[nodiscard]] std::optional<Prize> prize_of(const Snapshot& table);

/// As in "Round 7 · 18 left".
[[nodiscard]] Phrase progress_text(const SeatState& state);
/// As in "Ann takes 2 cards".
[[nodiscard]] Phrase takes_cards(const SeatedPlayer& seated_player, int cards);
/// As in "DOUBLE WAR!".
[[nodiscard]] Phrase war_shout(int ties);
/// As in "2 cards".
[[nodiscard]] Phrase count_of_cards(int cards);
[[nodiscard]] Phrase count_of_aces(int aces);
/// "82%", or "38–51%" if it is from too few games to be sure.
[[nodiscard]] Phrase rough_per_cent(const Share& share);

struct ShownScore {
  Phrase whole;  // as in "7 + 5 = 12", with "?" until it is judged
  Phrase brief;  // as in "= 12"
};

/// A seat's sum. Empty where a card speaks for itself.
[[nodiscard]] ShownScore score_text(const Snapshot& table, Seat seat);
/// As in "2 min left". Empty unless the game has a time limit and is not over.
[[nodiscard]] Phrase time_left(const SeatState& state);
/// As in "Round 7".
[[nodiscard]] Phrase round_text(int round);
/// As in "deal 42".
[[nodiscard]] Phrase deal_text(const Start& start);
/// As in "Ann v Ben".
[[nodiscard]] Phrase players_in(const Save& save);
/// As in "Classic War, deal 42, round 7".
[[nodiscard]] Phrase game_in(const Save& save);
/// As in "Now type 12".
[[nodiscard]] Phrase prompt_to_copy(const Question& question);
/// The window's title: the game's name, and then these.
[[nodiscard]] Phrase window_title(Phrases parts);

/// As in "It ties, and you hold A♠ for the war."
[[nodiscard]] Phrase in_words(const Reason& reason);
/// Which card was the better and why, and then by how much.
[[nodiscard]] std::pair<Phrase, Phrase> verdict_on(const KeyMove& move);

}  // namespace war

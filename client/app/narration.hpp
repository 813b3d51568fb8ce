// What the window says about the game, in words.
#pragma once

#include <string>

#include "app/play/match_view.hpp"
#include "war/storage/save.hpp"

namespace war {

/// As in "War — Classic War — deal 42 — round 7".
[[nodiscard]] std::string window_title(const MatchView& match);

/// "Ann takes", but "You take".
[[nodiscard]] std::string does(const MatchView& match, Seat seat, std::string_view verb);

/// As in "10♥".
[[nodiscard]] std::string with_suit(Card card);

/// In a game with hands: whose turn it is, and what is wanted of them. Empty once it is over.
[[nodiscard]] std::string call_to_play(const MatchView& match);

struct Announcement {
  std::string headline;
  std::string detail;
};

/// What has just happened at `table`, or what comes next.
[[nodiscard]] Announcement announce(const Snapshot& table, const MatchView& match, bool by_touch = false);

/// The cards on show, the outcome and any question, for someone who cannot see them.
[[nodiscard]] std::string spoken(const Snapshot& table, const MatchView& match);

/// A seat's sum, as in "7 + 5 = 12", with "?" until it is judged. Empty where a card speaks for itself.
[[nodiscard]] std::string score_text(const Snapshot& table, Seat seat);

/// As in "2 min left". Empty unless the game has a time limit and is not over.
[[nodiscard]] std::string time_left(const MatchView& match);

/// As in "Ann v Ben".
[[nodiscard]] std::string players_in(const Save& save);
/// As in "Classic War, deal 42, round 7".
[[nodiscard]] std::string game_in(const Save& save);

}  // namespace war

// What the window says about the game, in words.
#pragma once

#include <string>

#include "app/play/match_view.hpp"
#include "app/play/speed.hpp"

namespace war {

/// As in "War — Classic War — deal 42 — round 7".
[[nodiscard]] std::string window_title(const MatchView& match);

/// "Ann takes", but "You take".
[[nodiscard]] std::string does(const Player& player, std::string_view verb);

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

/// "about 6 minutes".
[[nodiscard]] std::string about(Seconds time);
/// Whether most of these games never end.
[[nodiscard]] bool rarely_ends(const Tally& tally);
/// "Usually about 6 minutes", with a word on games that never end.
[[nodiscard]] std::string usual_length(const Tally& tally, Speed speed);

}  // namespace war

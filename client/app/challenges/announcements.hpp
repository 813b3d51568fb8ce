// What is said on the table of a challenge, and of a badge.
#pragma once

#include "app/challenges/badges.hpp"
#include "match/match.hpp"

namespace war {

/// Empty for an ordinary game.
[[nodiscard]] Phrase billing_of(const Match& match);
/// As in "Ann earns a badge: Winner (Felt: Purple)."
[[nodiscard]] Phrase badge_announcement(const SeatedPlayer& seated_player, std::span<const Badge> earned);

}  // namespace war

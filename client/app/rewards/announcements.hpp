// What is said on the table of a challenge, and of a badge.
#pragma once

#include "app/rewards/badges.hpp"
#include "match/match.hpp"

namespace war {

/// Empty for an ordinary game.
[[nodiscard]] std::string billing_of(const Match& match);
/// As in "Ann earns a badge: Winner (with the Purple felt)."
[[nodiscard]] std::string news_of(const Sitter& sitter, std::span<const Badge> earned);

}  // namespace war

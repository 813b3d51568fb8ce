// Why a card is a good one, in words, for a hint and for the review.
#pragma once

#include <string>

#include "war/computer/review.hpp"

namespace war {

/// As in "it ties, and you hold the ace for the war".
[[nodiscard]] std::string in_words(const Reason& reason);
/// Which card was the better and why, and then by how much.
[[nodiscard]] std::pair<std::string, std::string> verdict_on(const KeyMove& move);

}  // namespace war

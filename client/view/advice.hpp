// Why a card is a good one, in words, for a hint and for the review.
#pragma once

#include <string>

#include "war/computer/review.hpp"

namespace war {

/// As in "It ties, and you hold A♠ for the war."
[[nodiscard]] Phrase in_words(const Reason& reason);
/// Which card was the better and why, and then by how much.
[[nodiscard]] std::pair<Phrase, Phrase> verdict_on(const KeyMove& move);

}  // namespace war

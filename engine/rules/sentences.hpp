// Settings, told in a child's words.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "war/rules/settings.hpp"
#include "war/text/phrase.hpp"

namespace war {

/// The deal, a battle, card values, a war, won cards, running out and the end, in that order.
[[nodiscard]] std::vector<std::string> sentences_for(const Settings& settings);
/// The same, for any language.
[[nodiscard]] Phrases phrases_for(const Settings& settings);

/// The numbers that make a score, in the order to work them: for a difference, highest then lowest; for a
/// fraction, lowest then highest.
[[nodiscard]] std::vector<int> terms_of(std::span<const Card> cards, const Settings& settings);
/// As in "7 + 5".
[[nodiscard]] Phrase sum_phrase(std::span<const int> terms, Scoring scoring);
/// As in "12", "-3" or "2/7".
[[nodiscard]] std::string to_string(Score score, const Settings& settings);

}  // namespace war

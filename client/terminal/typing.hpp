// What a person types during a game.
#pragma once

#include "terminal/output.hpp"
#include "war/play/view.hpp"

namespace war {

/// Whether it is the end of the input, or says to stop. Where a card is wanted, "q" is a queen.
[[nodiscard]] bool says_to_stop(const std::optional<std::string>& line, bool wants_card);
/// Nothing, with the cause on stderr, unless it names a card of the hand.
[[nodiscard]] std::optional<Card> card_typed(const std::string& line, const View& view);
/// Only to a person at a terminal. `step` is what Enter does, if anything.
void tell_what_to_type(std::string_view step, bool asks_for_cards);

}  // namespace war

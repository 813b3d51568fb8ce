// What people and cards are called on the screen.
#pragma once

#include "match/seat_state.hpp"

namespace war {

[[nodiscard]] inline Phrase name_of(const Player& player) { return name_of(player.name()); }
/// Unlike `name_of`, it never gives the picture's name.
[[nodiscard]] Phrase own_name_of(const SeatedPlayer& seated_player);
/// Among several people "You" could be any of them, and so goes by the picture.
[[nodiscard]] Phrase name_of(const SeatedPlayer& seated_player);
[[nodiscard]] inline Phrase name_of(const SeatState& state, Seat seat) {
  return name_of(seated_player_at(state, seat));
}
/// As in "Ann, Ben and Cy".
[[nodiscard]] Phrase names_of(SeatSet seats, std::span<const SeatedPlayer> seated_players);
/// Whether a sentence about these is to say "you".
[[nodiscard]] bool is_only_you(SeatSet seats, std::span<const SeatedPlayer> seated_players);
/// As in "Ann, Ben and 3 more".
[[nodiscard]] Phrase some_of(std::span<const Name> names, std::size_t most_named = 4);
/// As in "Ann v Ben".
[[nodiscard]] Phrase one_against_another(const Phrases& sides);

/// As in "10" or "queen".
[[nodiscard]] Phrase rank_in_words(Rank rank);
/// It is written as "10♥", and spoken as "10 of hearts".
[[nodiscard]] Phrase name_of(Card card);
[[nodiscard]] Phrases names_of(std::span<const Card> cards);

[[nodiscard]] Phrase name_of(Hue hue);
/// For one of several controls that look alike. A screen reader also hears whom or what it is for.
[[nodiscard]] Phrase called_for(const Phrase& button, const Phrase& whom);

}  // namespace war

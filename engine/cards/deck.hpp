// Making a deck and dealing it.
#pragma once

#include <vector>

#include "war/cards/pile.hpp"

namespace war {

/// One pile for each seat, seat 1 first.
using Piles = std::vector<Pile>;

/// Unshuffled: clubs, diamonds, hearts and spades from `lowest` to the ace, then the jokers; once per deck.
[[nodiscard]] Pile new_deck(int decks, Rank lowest, int jokers);

/// Shuffles, then deals one card at a time. What is left over from an even share is put away.
[[nodiscard]] Piles shuffle_and_deal(Pile deck, int seats, RandomStream& random);

/// All the hands in one pile, seat 1's on top.
[[nodiscard]] Pile gather(const Piles& hands);

[[nodiscard]] int aces_in(const Pile& pile);

}  // namespace war

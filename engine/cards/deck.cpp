#include "war/cards/deck.hpp"

namespace war {

Pile new_deck(int decks, Rank lowest, int jokers) {
  Pile deck;
  for (int made = 0; made < decks; ++made) {
    for (const Suit suit : {Suit::clubs, Suit::diamonds, Suit::hearts, Suit::spades}) {
      for (int rank = static_cast<int>(lowest); rank <= static_cast<int>(Rank::ace); ++rank) {
        deck.add(Card{static_cast<Rank>(rank), suit});
      }
    }
    for (int added = 0; added < jokers; ++added) deck.add(joker);
  }
  return deck;
}

Piles shuffle_and_deal(Pile deck, int seats, RandomStream& random) {
  deck.shuffle(random);
  Piles hands(seats);
  for (int seat = 0; seat < seats; ++seat) hands[seat] = deck.every(seats, seat);
  return hands;
}

Pile gather(const Piles& hands) {
  Pile all;
  for (const Pile& hand : hands) all.add(hand.cards());
  return all;
}

int aces_in(const Pile& pile) {
  return static_cast<int>(std::ranges::count(pile.cards(), Rank::ace, &Card::rank));
}

}  // namespace war

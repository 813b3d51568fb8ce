#include "war/rules/settings.hpp"

#include "war/cards/deck.hpp"

namespace war {

std::optional<Rank> ace_beater(const Settings& settings) {
  const bool is_ace_best = settings.face_up == 1 && settings.wins == Wins::high &&
                           settings.values == Values::ace_high && settings.red_cards == RedCards::plus;
  if (is_ace_best && settings.lowest_beats_ace == LowestBeatsAce::yes) return settings.lowest_rank;
  if (is_ace_best && settings.two_beats_ace == TwoBeatsAce::yes) return Rank::two;
  return std::nullopt;
}

bool can_loop(const Settings& settings) {
  return settings.won_cards == WonCards::bottom && settings.pickup != Pickup::shuffled &&
         settings.round_limit == 0 && settings.short_hand != ShortHand::redeal && !has_hands(settings);
}

Pile new_deck(const Settings& settings) {
  const Pile whole = new_deck(settings.decks, settings.lowest_rank, settings.jokers);
  Pile deck;
  for (const Card card : whole.cards()) {
    if (card.rank() == Rank::ace ? settings.aces == Aces::in
                                 : card == joker || card.rank() <= settings.highest_rank)
      deck.add(card);
  }
  return deck;
}

}  // namespace war

#include "app/play/shown_hand.hpp"

#include <algorithm>

namespace war {

std::vector<Card> in_order(std::span<const Card> cards, const Settings& settings) {
  std::vector<Card> sorted(cards.begin(), cards.end());
  std::ranges::sort(sorted, {}, [&](Card card) { return std::pair{value_of(card, settings), card.code()}; });
  return sorted;
}

Key key_for_place(int place) {
  return place < 10 ? key_of(static_cast<char>('0' + (place + 1) % 10)) : Key::none;
}

std::optional<Card> pick(ShownHand& hand, Key key) {
  const int count = static_cast<int>(hand.cards.size());
  if (!hand.playable) return std::nullopt;
  if (key == Key::enter && hand.selected) return hand.cards[*hand.selected];
  if (key == Key::left) hand.selected = (hand.selected.value_or(0) + count - 1) % count;
  if (key == Key::right || key == Key::enter) hand.selected = (hand.selected.value_or(-1) + 1) % count;
  for (int place = 0; place < count; ++place) {
    if (key == key_for_place(place)) return hand.cards[place];
  }
  return std::nullopt;
}

}  // namespace war

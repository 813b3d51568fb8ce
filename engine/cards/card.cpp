#include "war/cards/card.hpp"

#include <array>
#include <ostream>

#include "war/error.hpp"
#include "war/text/language.hpp"

namespace war {

Card card_from_code(std::uint8_t code) {
  if (code < Card{}.code() || code > joker.code()) throw Error(tr("it holds a card that is in no deck"));
  return {static_cast<Rank>(code / suit_count), static_cast<Suit>(code % suit_count)};
}

std::string_view to_string(Rank rank) {
  constexpr std::array<std::string_view, 14> names{"2", "3",  "4", "5", "6", "7", "8",
                                                   "9", "10", "J", "Q", "K", "A", "JK"};
  return names.at(static_cast<int>(rank) - static_cast<int>(Rank::two));
}

Phrase index_on(Rank rank) {
  if (rank < Rank::jack || rank == Rank::joker) return Phrase{to_string(rank)};
  return Phrase{Phrase::Wording{[rank](const Language& language) {
    return language.notation().courts.at(static_cast<int>(rank) - static_cast<int>(Rank::jack));
  }}};
}

std::string to_string(Card card) {
  std::string text{to_string(card.rank())};
  if (card != joker) text += std::string_view{"CDHS"}.at(static_cast<int>(card.suit()));
  return text;
}

std::ostream& operator<<(std::ostream& out, Card card) { return out << to_string(card); }

}  // namespace war

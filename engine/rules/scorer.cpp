#include "war/rules/scorer.hpp"

#include <bit>

namespace war {

int side_by_side(std::span<const Card> cards, Values values) {
  // Four bits count the cards of each value, so the highest bit that is set leads to the largest.
  const auto one_of = [](int value) { return std::uint64_t{1} << static_cast<unsigned>(4 * value); };
  std::uint64_t counts = 0;
  for (const Card card : cards) counts += one_of(value_of(card, values));
  int number = 0;
  while (counts != 0) {
    const int value = (63 - std::countl_zero(counts)) / 4;
    counts -= one_of(value);
    number = number * (value < 10 ? 10 : 100) + value;
  }
  return number;
}

Score score_of(std::span<const Card> cards, const Settings& settings) {
  return score_by(cards, settings, [&](Card card) { return value_of(card, settings); });
}

Scorer::Scorer(const Settings& settings) : Ranking(settings), settings_(settings) {
  for (std::uint8_t code = Card{}.code(); code <= joker.code(); ++code)
    values_.at(code) = static_cast<std::int16_t>(value_of(card_from_code(code), settings));
}

}  // namespace war

// What cards score and which score wins, by the settings alone. It is inline because a simulation does little
// else.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <functional>
#include <limits>

#include "war/cards/seat.hpp"
#include "war/rules/settings.hpp"

namespace war {

/// The number that the cards' values make when they stand side by side, the largest first.
[[nodiscard]] int side_by_side(std::span<const Card> cards, Values values);

/// As `score_of`, where `value` gives a card's value with its sign.
template <class Value>
[[nodiscard]] Score score_by(std::span<const Card> cards, const Settings& settings, Value value) {
  if (cards.size() == 1) return Score{value(cards.front()) * score_parts(settings)};
  const auto fold = [&](auto combine, auto measure) {
    int result = measure(cards.front());
    for (const Card card : cards.subspan(1)) result = combine(result, measure(card));
    return result;
  };
  const auto higher = [](int one, int other) { return std::max(one, other); };
  const auto lower = [](int one, int other) { return std::min(one, other); };
  const auto size = [&](Card card) { return std::abs(value(card)); };
  switch (settings.score) {
    case Scoring::sum: return Score{fold(std::plus{}, value)};
    case Scoring::difference: return Score{fold(higher, value) - fold(lower, value)};
    case Scoring::product: return Score{fold(std::multiplies{}, value)};
    case Scoring::fraction: return Score{score_parts(settings) * fold(lower, size) / fold(higher, size)};
    case Scoring::place_value: break;
  }
  return Score{side_by_side(cards, settings.values)};
}

/// Which score wins a battle.
class Ranking {
 public:
  explicit Ranking(const Settings& settings)
      : flip_(settings.wins == Wins::high ? 0 : -1), ace_beater_(ace_beater(settings)) {}

  /// The winner, or those who tie. All the fighters must be among the first `MostSeats`.
  template <int MostSeats = most_seats>
  [[nodiscard]] SeatSet winners(SeatSet fighters, const PerSeat<Score>& scores) const {
    int highest = std::numeric_limits<int>::min();
    for (int index = 0; index < MostSeats; ++index) {
      if (fighters.contains(seat_at(index)))
        highest = std::max(highest, flipped(static_cast<int>(scores[seat_at(index)])));
    }
    const auto those_with = [&](int score) {
      SeatSet seats;
      for (int index = 0; index < MostSeats; ++index)
        seats.insert_if(scores[seat_at(index)] == Score{score}, seat_at(index));
      return seats & fighters;
    };
    const SeatSet best = those_with(flipped(highest));
    if (!ace_beater_) return best;
    const SeatSet beaters =
        those_with(highest == static_cast<int>(Rank::ace) ? static_cast<int>(*ace_beater_) : highest);
    return beaters.empty() ? best : beaters;
  }

 private:
  /// Where the lowest wins, this turns the order of scores round, and back again.
  [[nodiscard]] int flipped(int score) const { return score ^ flip_; }

  int flip_;
  std::optional<Rank> ace_beater_;
};

/// With each card's value worked out beforehand.
class Scorer : public Ranking {
 public:
  explicit Scorer(const Settings& settings);

  /// `face_up` repeats the setting, for a caller that knows it at compile time.
  [[nodiscard]] Score score(std::span<const Card> cards, int face_up) const {
    const auto value = [this](Card card) { return int{values_[card.code()]}; };
    return face_up == 1 ? Score{value(cards.front())} : score_by(cards, settings_, value);
  }

 private:
  Settings settings_;
  std::array<std::int16_t, joker.code() + 1> values_{};  // by the card's code
};

}  // namespace war

#include "war/computer/habit.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace war {
namespace {

/// The next larger number with as many bits set.
unsigned next_choice(unsigned bits) {
  const unsigned carried = bits + (bits & (~bits + 1));
  return carried | (bits ^ carried) >> 2U >> std::min(std::countr_zero(bits), 31);
}

}  // namespace

Habit::Habit(Rules rules) : rules_(std::move(rules)) {
  const Settings& settings = rules_.settings();
  for (std::uint8_t code = Card{}.code(); code <= joker.code(); ++code) {
    const std::array card{card_from_code(code)};
    strengths_.at(code) =
        static_cast<int>(rules_.variant().score(settings, card)) * (settings.wins == Wins::high ? 1 : -1);
  }
}

std::optional<Card> Habit::cheapest_win(const Position& position, Turn turn) const {
  if (turn.face_down) return std::nullopt;
  Showdown showdown = showdown_so_far(position, rules_);
  if (showdown.fighters.empty()) return std::nullopt;
  const Settings& settings = rules_.settings();
  const SeatPosition& own = position.seats[turn.seat];
  const std::span<const Card> hand = hand_of(own, settings);
  const auto earlier = own.laid.cards().last(std::min(own.laid.size(), settings.face_up - own.to_lay));
  std::array<Card, most_face_up> cards{};
  std::ranges::copy(earlier, cards.begin());
  showdown.fighters.insert(turn.seat);
  showdown.cards[turn.seat] = std::span{cards}.first(earlier.size() + own.to_lay);

  std::optional<Card> cheapest;
  std::int64_t least_cost = std::numeric_limits<std::int64_t>::max();
  // A bit for each card of the hand that is chosen.
  for (unsigned chosen = (1U << own.to_lay) - 1; chosen < 1U << hand.size(); chosen = next_choice(chosen)) {
    std::int64_t cost = 0;
    std::size_t place = earlier.size();
    for (unsigned left = chosen; left != 0; left &= left - 1) {
      cards[place] = hand[std::countr_zero(left)];
      cost += strength(cards[place++]);
    }
    if (cost >= least_cost) continue;
    showdown.scores[turn.seat] = rules_.variant().score(settings, showdown.cards[turn.seat]);
    const SeatSet winners = rules_.variant().winners(settings, showdown);
    if (!winners.contains(turn.seat) || winners.size() > 1) continue;
    least_cost = cost;
    cheapest = cards[earlier.size()];
  }
  return cheapest;
}

Card Habit::choose(const Position& position, Turn turn) const {
  if (const auto winner = cheapest_win(position, turn)) return *winner;
  return std::ranges::min(hand_of(position.seats[turn.seat], rules_.settings()), {},
                          [this](Card card) { return strength(card); });
}

int Habit::play_out(const Referee& referee, Position& position, int last_round) const {
  int cards = 0;
  while (position.outcome == Outcome::unfinished && position.rounds < last_round) {
    if (const auto turn = referee.prepare(position, nullptr)) {
      referee.lay(position, choose(position, *turn), nullptr);
      ++cards;
    }
  }
  return cards;
}

}  // namespace war

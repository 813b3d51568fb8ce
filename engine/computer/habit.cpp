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

Habit::Habit(Rules rules, Style style) : rules_(std::move(rules)), style_(style), scorer_(rules_.settings()) {
  const Settings& settings = rules_.settings();
  for (std::uint8_t code = Card{}.code(); code <= joker.code(); ++code) {
    const std::array card{card_from_code(code)};
    strengths_.at(code) =
        static_cast<int>(rules_.variant().score(settings, card)) * (settings.wins == Wins::high ? 1 : -1);
  }
}

std::optional<Card> Habit::cheapest_win(const Position& position, Turn turn) const {
  return cheapest_answers(position, turn).win;
}

SeatSet Habit::winners_with(Showdown& showdown, Seat seat) const {
  if (rules_.are_settings_only()) {
    showdown.scores[seat] = scorer_.score(showdown.cards[seat], rules_.settings().face_up);
    return scorer_.winners(showdown.fighters, showdown.scores);
  }
  showdown.scores[seat] = rules_.variant().score(rules_.settings(), showdown.cards[seat]);
  return rules_.variant().winners(rules_.settings(), showdown);
}

Habit::Answers Habit::cheapest_answers(const Position& position, Turn turn) const {
  if (turn.face_down) return {};
  Showdown showdown = showdown_so_far(position, rules_);
  if (showdown.fighters.empty()) return {};
  const Settings& settings = rules_.settings();
  const SeatPosition& own = position.seats[turn.seat];
  const std::span<const Card> hand = hand_of(own, settings);
  const auto earlier = own.laid.cards().last(std::min(own.laid.size(), settings.face_up - own.to_lay));
  std::array<Card, most_face_up> cards{};
  std::ranges::copy(earlier, cards.begin());
  showdown.fighters.insert(turn.seat);
  showdown.cards[turn.seat] = std::span{cards}.first(earlier.size() + own.to_lay);

  Answers answers{true};
  std::int64_t cost_of_win = std::numeric_limits<std::int64_t>::max();
  std::int64_t cost_of_tie =
      style_ == Style::thrifty ? std::numeric_limits<std::int64_t>::min() : cost_of_win;
  // A bit for each card of the hand that is chosen.
  for (unsigned chosen = (1U << own.to_lay) - 1; chosen < 1U << hand.size(); chosen = next_choice(chosen)) {
    std::int64_t cost = 0;
    std::size_t place = earlier.size();
    for (unsigned left = chosen; left != 0; left &= left - 1) {
      cards[place] = hand[std::countr_zero(left)];
      cost += strength(cards[place++]);
    }
    if (cost >= std::max(cost_of_win, cost_of_tie)) continue;
    const SeatSet winners = winners_with(showdown, turn.seat);
    std::int64_t& least_cost = winners.size() > 1 ? cost_of_tie : cost_of_win;
    if (!winners.contains(turn.seat) || cost >= least_cost) continue;
    least_cost = cost;
    (winners.size() > 1 ? answers.tie : answers.win) = cards[earlier.size()];
  }
  return answers;
}

Card Habit::nth_weakest(std::span<const Card> hand, std::size_t place) const {
  // Of equal cards, the one nearer the top counts as the weaker.
  return *std::ranges::find_if(hand, [&](const Card& card) {
    const auto is_weaker = [&](const Card& other) {
      return std::pair{strength(other), &other} < std::pair{strength(card), &card};
    };
    return static_cast<std::size_t>(std::ranges::count_if(hand, is_weaker)) == place;
  });
}

Card Habit::choose(const Position& position, Turn turn) const {
  const SeatPosition& own = position.seats[turn.seat];
  const std::span<const Card> hand = hand_of(own, rules_.settings());
  const auto by_strength = [this](Card card) { return strength(card); };
  if (style_ == Style::bold && !turn.face_down) return std::ranges::max(hand, {}, by_strength);
  const Answers answers = cheapest_answers(position, turn);
  if (answers.tie && playable(own, rules_.settings()) > own.to_lay) return *answers.tie;
  if (answers.win) return *answers.win;
  if (style_ == Style::tricky && !answers.are_due && !turn.face_down)
    return nth_weakest(hand, position.ties > 0 ? hand.size() - 1 : hand.size() / 2);
  return std::ranges::min(hand, {}, by_strength);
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

// A two-seat game cut down to what decides its result: card values as bytes, and no events.
// It must play exactly as Referee does; tests/engine/odds holds it to that over random settings.
//
// `Shuffle` is a function object (RandomStream&, bytes, count), so that the vector path can bring its own.
#pragma once

#include <bit>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "war/odds/tuned/paths.hpp"

namespace war::tuned {

using Byte = std::uint8_t;

/// Cards are moved in blocks of this size, whatever their number, so every buffer has room to spare.
inline constexpr int block = 16;

/// What all the games of a job share.
struct DuelRules {
  Settings settings;
  std::vector<Byte> deck;  // unshuffled; or given hands, seat 1's first
  int given_to_first = 0;  // the size of seat 1's given hand, or 0 for a shuffled deal
  int last_round = 0;      // the round limit or max_rounds, whichever comes first
  HandOrder hand_order = HandOrder::as_given;
};

[[nodiscard]] DuelRules duel_rules(const Job& job);

/// Cards in a flat buffer: drawn from `top`, added at `end`, and slid back to the front now and then.
struct Queue {
  static constexpr int capacity = 760;
  /// While `end` is no further than this, any pot fits after it.
  static constexpr int slide_at = capacity - most_cards - 2 * block;

  int top = 0;
  int end = 0;
  std::array<Byte, capacity> cards{};
};

[[nodiscard]] inline int size_of(const Queue& queue) { return queue.end - queue.top; }

inline void slide_to_front(Queue& queue) {
  std::memmove(queue.cards.data(), &queue.cards[queue.top], size_of(queue));
  queue.end -= queue.top;
  queue.top = 0;
}

inline void make_room(Queue& queue) {
  if (queue.end > Queue::slide_at) [[unlikely]]
    slide_to_front(queue);
}

struct Duel {
  DealNumber deal{};
  RandomStream random;
  GameRow row;
  std::array<int, 2> wars_won{};
  std::array<Queue, 2> piles;
  std::array<Queue, 2> won;  // side piles or trunks
};

/// How many more cards either pile can take before it must slide.
[[nodiscard]] inline int room_for_cards(const Duel& duel) {
  return Queue::capacity - 2 * block - std::max(duel.piles[0].end, duel.piles[1].end);
}

/// SplitMix64 short of its last step, which changes only the lowest bit of the high half.
[[nodiscard]] inline std::uint64_t mixed(std::uint64_t state) {
  state = (state ^ (state >> 30U)) * splitmix_first;
  return (state ^ (state >> 27U)) * splitmix_second;
}

/// RandomStream::below, for the draw at `state`.
[[nodiscard]] inline Byte pick_below(std::uint64_t state, std::uint64_t count) {
  const std::uint64_t z = mixed(state);
  return static_cast<Byte>((((z >> 32U) ^ (z >> 63U)) * count) >> 32U);
}

// These make all their picks first, so that no exchange of cards holds up the next while it waits for a draw.

template <unsigned Count>
[[gnu::always_inline]] inline void shuffle_few(std::uint64_t& random, Byte* cards) {
  std::array<volatile Byte, Count + 1> picks;  // NOLINT(*-member-init): only what is written is read
#pragma GCC unroll 8
  for (unsigned left = Count; left > 1; --left) {
    random += splitmix_step;
    picks[left] = std::has_single_bit(left)
                      ? static_cast<Byte>(mixed(random) >> (64 - std::countr_zero(left)))
                      : pick_below(random, left);
  }
#pragma GCC unroll 8
  for (unsigned left = Count; left > 1; --left) std::swap(cards[left - 1], cards[picks[left]]);
}

struct PlainShuffle {
  void operator()(RandomStream& random, Byte* cards, int count) const {
    std::array<Byte, most_cards + 1> picks;  // NOLINT(*-member-init): only what is written is read
    std::uint64_t state = random.state();
    for (std::size_t left = count; left > 1; --left) picks[left] = pick_below(state += splitmix_step, left);
    random = RandomStream{DealNumber{state}};
    for (std::size_t left = count; left > 1; --left) std::swap(cards[left - 1], cards[picks[left]]);
  }
};

inline void copy_cards(Byte* to, const Byte* from, int count) {
  int done = 0;
  do {
    std::array<Byte, block> moving;  // NOLINT(*-member-init): filled on the next line
    std::memcpy(moving.data(), from + done, block);
    std::memcpy(to + done, moving.data(), block);
    done += block;
  } while (done < count);
}

template <class Shuffle>
void deal_shuffled(std::span<const Byte> cards, Duel& duel, Shuffle shuffle) {
  // The side pile is empty at a deal, so it serves to shuffle in.
  Byte* const deck = duel.won[0].cards.data();
  const int size = static_cast<int>(cards.size());
  std::memcpy(deck, cards.data(), size);
  shuffle(duel.random, deck, size);
  for (std::size_t first = 0; first < cards.size() / 2; first += block) {
    for (std::size_t card = 0; card < block; ++card) {
      duel.piles[0].cards[first + card] = deck[2 * (first + card)];
      duel.piles[1].cards[first + card] = deck[2 * (first + card) + 1];
    }
  }
  for (int seat = 0; seat < 2; ++seat) {
    duel.piles[seat].top = duel.won[seat].end = duel.wars_won[seat] = 0;
    duel.piles[seat].end = size / 2;
  }
}

void deal_given(const DuelRules& rules, Duel& duel);

template <class Shuffle>
void begin(const DuelRules& rules, Duel& duel, DealNumber deal, Shuffle shuffle) {
  duel.deal = deal;
  duel.random = RandomStream{deal};
  duel.row = {};
  if (rules.given_to_first > 0) {
    deal_given(rules, duel);
  } else {
    deal_shuffled(rules.deck, duel, shuffle);
  }
  // No other card has an ace's value.
  const auto ace = static_cast<Byte>(value_of(Card{Rank::ace, Suit::clubs}, rules.settings.values));
  const Queue& first = duel.piles[0];
  int aces = 0;
  for (int card = 0; card < first.end; ++card) aces += static_cast<int>(first.cards[card] == ace);
  duel.row.aces = aces;
}

/// Above zero if seat 1's score is the better, below if seat 2's.
[[nodiscard]] inline int lead(const Settings& settings, int first_score, int second_score) {
  return settings.wins == Wins::high ? first_score - second_score : second_score - first_score;
}

[[nodiscard]] inline int score_of(const Settings& settings, const Byte* cards, int count) {
  const int first = cards[0];
  if (count == 1) return first;
  const int second = cards[1];
  const int last = cards[count - 1];
  if (settings.score == Scoring::sum) return first + second + (count == 3 ? last : 0);
  if (settings.score == Scoring::product) return first * second * (count == 3 ? last : 1);
  // Half the three gaps is highest minus lowest, with no branch.
  return (std::abs(first - second) + std::abs(second - last) + std::abs(last - first)) / 2;
}

struct Laid {
  const Byte* cards;
  int count;
};

/// The winner's pile must have been given room.
template <class Shuffle>
void take_pot(const Settings& settings, Duel& duel, int winner, Laid upper, Laid lower, int ties,
              Shuffle shuffle) {
  const bool under_pile = settings.won_cards == WonCards::bottom;
  Queue& into = (under_pile ? duel.piles : duel.won)[winner];
  const bool by_winner = settings.pickup == Pickup::winner_first || settings.pickup == Pickup::winner_last;
  if (by_winner && (winner == 0) == (settings.pickup == Pickup::winner_last)) std::swap(upper, lower);
  Byte* const pot = &into.cards[into.end];
  into.end += upper.count + lower.count;
  copy_cards(pot, upper.cards, upper.count);
  copy_cards(pot + upper.count, lower.cards, lower.count);
  if (under_pile && settings.pickup == Pickup::shuffled) shuffle(duel.random, pot, upper.count + lower.count);
  if (ties == 0) return;
  if (++duel.wars_won[winner] == settings.wars_to_win) {
    duel.row.outcome = Outcome::win;
    duel.row.winner = seat_at(winner);
  }
}

/// A whole round, card by card, for when a pile runs out during it.
void play_short_round(const DuelRules& rules, Duel& duel);

/// A whole round. `FaceUp` repeats the setting, so that the compiler can unroll on it.
template <int FaceUp, class Shuffle>
void play_round(const DuelRules& rules, Duel& duel, Shuffle shuffle) {
  const Settings& settings = rules.settings;
  for (Queue& pile : duel.piles) make_room(pile);
  const Byte* const first = &duel.piles[0].cards[duel.piles[0].top];
  const Byte* const second = &duel.piles[1].cards[duel.piles[1].top];
  const int available = std::min(size_of(duel.piles[0]), size_of(duel.piles[1]));
  // While both piles last, the cards laid are just the top of each, so none moves until the pot is won.
  int ties = 0;
  for (int count = FaceUp; count <= available; count += settings.war_down + FaceUp, ++ties) {
    const int ahead = lead(settings, score_of(settings, first + count - FaceUp, FaceUp),
                           score_of(settings, second + count - FaceUp, FaceUp));
    if (ahead == 0) continue;
    duel.piles[0].top += count;
    duel.piles[1].top += count;
    ++duel.row.rounds;
    if (ties > 0) note_war(duel.row, ties);
    return take_pot(settings, duel, static_cast<int>(ahead < 0), {first, count}, {second, count}, ties,
                    shuffle);
  }
  play_short_round(rules, duel);
}

/// Decides a game in which a pile is empty or the last round was played. Returns whether play stops.
bool settle(const DuelRules& rules, Duel& duel);

[[nodiscard]] inline bool stops(const DuelRules& rules, Duel& duel) {
  if (duel.row.outcome != Outcome::unfinished) return true;
  if (size_of(duel.piles[0]) > 0 && size_of(duel.piles[1]) > 0 && duel.row.rounds != rules.last_round)
    return false;
  return settle(rules, duel);
}

/// Calls `play` with `face_up` as a compile-time constant.
template <class Play>
void with_face_up(const Settings& settings, Play play) {
  if (settings.face_up == 1) return play(std::integral_constant<int, 1>{});
  if (settings.face_up == 2) return play(std::integral_constant<int, 2>{});
  play(std::integral_constant<int, most_face_up>{});
}

}  // namespace war::tuned

// A duel as the vector path holds it: three words that travel in vector lanes, and two piles of
// four-bit cards that stay in memory. Both seats always lay the same number, so the piles share one top.
#pragma once

#include "war/odds/tuned/duel.hpp"

namespace war::tuned {

/// Where the fields of `PackedDuel::places` start. Each is 16 bits, and counts cards from the piles' start.
inline constexpr int top_at = 0;
inline constexpr int first_end_at = 16;
inline constexpr int second_end_at = 32;
inline constexpr int pause_at = 48;  // the top may go no further, for a round limit or for want of room

/// Where the fields of `PackedDuel::counts` start. Each is 8 bits.
inline constexpr int slot_at = 0;
inline constexpr int wars_left_at = 8;  // one for each seat: wars it may win before it must be unpacked
inline constexpr int depths_at = 24;    // one for each depth: wars since it was packed
inline constexpr int packed_depths = 5;

/// Not a multiple of the cache's stride, or all the piles would fight over a few of its lines.
inline constexpr int packed_pile_bytes = 544;
inline constexpr int packed_slot_bytes = 2 * packed_pile_bytes;

struct PackedDuel {
  std::uint64_t random = 0;
  std::uint64_t places = 0;
  std::uint64_t counts = 0;
};

/// What a packed duel leaves behind with its piles.
struct Slot {
  std::size_t game = 0;
  DealNumber deal{};
  GameRow row;
  std::array<int, 2> wars_won{};
  PackedDuel packed;  // as it was when packed
};

/// Whether a job's games can be packed: single cards, shuffled under the pile, and an even number of them.
[[nodiscard]] bool can_pack(const DuelRules& rules);

/// Fills in `slot`, which is number `index`, and its `piles`.
void pack(const DuelRules& rules, const Duel& duel, std::size_t index, Slot& slot, Byte* piles);
void unpack(const DuelRules& rules, const PackedDuel& packed, const Slot& slot, const Byte* piles,
            Duel& duel);

}  // namespace war::tuned

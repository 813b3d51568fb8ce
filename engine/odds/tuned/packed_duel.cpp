#include "war/odds/tuned/packed_duel.hpp"

#include <bit>

namespace war::tuned {
namespace {

/// The piles end at most `most_cards` beyond the top, and are read and written in blocks beyond that.
constexpr int furthest_top = 2 * packed_pile_bytes - most_cards - 4 * block;
/// Low enough that both seats' wars together fit a depth's field.
constexpr int most_packed_wars = 127;

int field_of(std::uint64_t word, int at, std::uint64_t mask) { return static_cast<int>((word >> at) & mask); }

std::uint64_t as_field(int value, int at) { return static_cast<std::uint64_t>(value) << at; }

// These move eight cards at a time, which is why packing needs a little-endian processor.
void pack_cards(const Byte* cards, int count, Byte* pairs) {
  for (int done = 0; done < count; done += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, cards + done, sizeof word);
    word &= 0x0F0F0F0F0F0F0F0F;
    word = (word | word >> 4U) & 0x00FF00FF00FF00FF;
    word = (word | word >> 8U) & 0x0000FFFF0000FFFF;
    word |= word >> 16U;
    std::memcpy(pairs + done / 2, &word, sizeof word / 2);
  }
}

void unpack_cards(const Byte* pairs, int count, Byte* cards) {
  for (int done = 0; done < count; done += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, pairs + done / 2, sizeof word / 2);
    word = (word | word << 16U) & 0x0000FFFF0000FFFF;
    word = (word | word << 8U) & 0x00FF00FF00FF00FF;
    word = (word | word << 4U) & 0x0F0F0F0F0F0F0F0F;
    std::memcpy(cards + done, &word, sizeof word);
  }
}

}  // namespace

bool can_pack(const DuelRules& rules) {
  const Settings& settings = rules.settings;
  return std::endian::native == std::endian::little && settings.face_up == 1 &&
         settings.won_cards == WonCards::bottom && settings.pickup == Pickup::shuffled &&
         (rules.given_to_first == 0 || rules.deck.size() % 2 == 0);
}

void pack(const DuelRules& rules, const Duel& duel, std::size_t index, Slot& slot, Byte* piles) {
  // Pots are even, so piles that end on a whole byte now always will. Odd ones start half a byte in.
  const int top = size_of(duel.piles[0]) % 2;
  PackedDuel packed{duel.random.state(), as_field(top, top_at), as_field(static_cast<int>(index), slot_at)};
  packed.places |= as_field(top + std::min(rules.last_round - duel.row.rounds, furthest_top), pause_at);
  for (int seat = 0; seat < 2; ++seat, piles += packed_pile_bytes) {
    const Queue& pile = duel.piles[seat];
    piles[0] = static_cast<Byte>(pile.cards[pile.top] << 4U);
    pack_cards(&pile.cards[pile.top + top], size_of(pile) - top, piles + top);
    packed.places |= as_field(top + size_of(pile), seat == 0 ? first_end_at : second_end_at);
    const int to_win = rules.settings.wars_to_win;
    packed.counts |=
        as_field(to_win > 0 ? to_win - duel.wars_won[seat] - 1 : most_packed_wars, wars_left_at + 8 * seat);
  }
  slot = {slot.game, duel.deal, duel.row, duel.wars_won, packed};
}

void unpack(const DuelRules& rules, const PackedDuel& packed, const Slot& slot, const Byte* piles,
            Duel& duel) {
  const int top = field_of(packed.places, top_at, 0xFFFF);
  duel.deal = slot.deal;
  duel.random = RandomStream{DealNumber{packed.random}};
  for (int seat = 0; seat < 2; ++seat, piles += packed_pile_bytes) {
    Queue& pile = duel.piles[seat];
    pile.top = top % 2;
    pile.end = field_of(packed.places, seat == 0 ? first_end_at : second_end_at, 0xFFFF) - top + pile.top;
    unpack_cards(piles + top / 2, pile.end, pile.cards.data());
    const int at = wars_left_at + 8 * seat;
    duel.wars_won[seat] =
        slot.wars_won[seat] + field_of(slot.packed.counts, at, 0xFF) - field_of(packed.counts, at, 0xFF);
  }
  // Rounds are not counted as they go: they are the cards laid, less those that the wars added.
  GameRow& row = duel.row = slot.row;
  row.rounds += top - field_of(slot.packed.places, top_at, 0xFFFF);
  for (int depth = 1; depth <= packed_depths; ++depth) {
    const int wars = field_of(packed.counts, depths_at + 8 * (depth - 1), 0xFF);
    row.rounds -= wars * depth * (rules.settings.war_down + 1);
    row.wars += wars;
    row.wars_by_depth[depth - 1] += wars;
    row.deepest_war = std::max(row.deepest_war, wars > 0 ? depth : 0);
  }
}

}  // namespace war::tuned

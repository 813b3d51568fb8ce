// The vector path for AVX-512: a pool of duels, one to a lane, sorted by what each needs next:
//
//   running  up to eight single-card rounds at once, which do not depend on each other until one ties
//   tied     a war of up to eight cards a seat, with the pot shuffled inside the lane
//   stuck    anything else, such as the end of the game: it is unpacked and played by the scalar code
//
// Each pass empties one list into the others, so the lanes stay full and nothing branches on a card.
// Highway compiles this file once for each instruction set. AVX2 is among them so that it can be tested
// there.
#include <memory>

#include "war/odds/tuned/packed_duel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "war/odds/tuned/lane_pool.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace war::tuned::HWY_NAMESPACE {

// Better targets have lower numbers, so this takes in those that Highway has yet to name.
#if HWY_ARCH_X86_64 && HWY_TARGET <= HWY_AVX2

namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::ScalableTag<std::uint64_t>;
using Words = hn::Vec<WordTag>;
using Choice = hn::Mask<WordTag>;
constexpr WordTag as_words;
constexpr hn::RebindToSigned<WordTag> as_signed;
constexpr hn::Repartition<std::uint32_t, WordTag> as_halves;
constexpr hn::Repartition<std::int8_t, WordTag> as_bytes;

constexpr std::size_t lanes = hn::MaxLanes(as_words);
constexpr std::size_t pool_size = 96;
constexpr int run_length = 8;
constexpr int longest_stake = 8;  // two of these fill a word

/// For each set of eight bits, the order that brings the bytes whose bit is set to the front.
constexpr auto set_bits_first = [] {
  std::array<std::uint64_t, 256> orders{};
  for (unsigned bits = 0; bits < orders.size(); ++bits) {
    unsigned shift = 0;
    for (const unsigned wanted : {1U, 0U}) {
      for (std::uint64_t byte = 0; byte < run_length; ++byte) {
        if (((bits >> byte) & 1U) == wanted) orders[bits] |= byte << std::exchange(shift, shift + 8);
      }
    }
  }
  return orders;
}();

HWY_INLINE Words all(std::uint64_t value) { return hn::Set(as_words, value); }
HWY_INLINE Words each_byte(std::uint64_t value) { return all(value * 0x0101010101010101); }

// For values below 2^32. AVX2 has these only for half words.
HWY_INLINE Words least(Words one, Words other) {
  return hn::BitCast(as_words, hn::Min(hn::BitCast(as_halves, one), hn::BitCast(as_halves, other)));
}
HWY_INLINE Words times(Words one, Words other) {
  return hn::MulEven(hn::BitCast(as_halves, one), hn::BitCast(as_halves, other));
}
HWY_INLINE Choice less(Words one, Words other) {
  return hn::RebindMask(as_words, hn::BitCast(as_signed, one) < hn::BitCast(as_signed, other));
}

HWY_INLINE Words sum_of_bytes(Words words) {
  return hn::SumsOf8(hn::BitCast(hn::Repartition<Byte, WordTag>{}, words));
}

template <class Mask>
HWY_INLINE Words byte_mask(Mask mask) {
  return hn::BitCast(as_words, hn::VecFromMask(as_bytes, mask));
}

/// One load a lane. Intel's microcode against the Downfall flaw makes the gather instruction slower than
/// this.
HWY_INLINE Words gather_words(const std::uint64_t* memory, Words byte_offsets) {
  alignas(64) std::array<std::uint64_t, lanes> offsets;  // NOLINT(*-member-init): filled on the next line
  hn::Store(byte_offsets, as_words, offsets.data());
  // Reading them back from memory is cheaper than the lane extractions that the compiler would choose.
  const volatile std::uint64_t* const stored = offsets.data();
  Words gathered = all(0);
#pragma GCC unroll 8
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    std::uint64_t word = 0;
    std::memcpy(&word, reinterpret_cast<const Byte*>(memory) + stored[lane], sizeof word);
    gathered = hn::OrAnd(gathered, all(word), hn::VecFromMask(as_words, hn::Iota(as_words, 0) == all(lane)));
  }
  return gathered;
}

/// Stores the chosen lanes side by side. It may write a whole vector.
HWY_INLINE void store_chosen(Words words, Choice chosen, std::uint64_t* to) {
#if HWY_TARGET < HWY_AVX2
  hn::CompressStore(words, chosen, as_words, to);
#else
  // Highway 1.0 would copy its own table to the stack on every call.
  static constexpr auto halves_first = [] {
    std::array<std::array<std::int32_t, 2 * lanes>, 1U << lanes> orders{};
    for (std::size_t bits = 0; bits < orders.size(); ++bits) {
      for (std::size_t half = 0; half < 2 * lanes; ++half) {
        orders[bits][half] =
            static_cast<std::int32_t>(2 * ((set_bits_first[bits] >> (half / 2 * 8)) % lanes) + half % 2);
      }
    }
    return orders;
  }();
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(as_words, chosen, bits.data());
  const auto order = hn::SetTableIndices(as_halves, halves_first[bits[0]].data());
  hn::StoreU(hn::BitCast(as_words, hn::TableLookupLanes(hn::BitCast(as_halves, words), order)), as_words, to);
#endif
}

/// The low eight cards of each lane, one to a byte.
HWY_INLINE Words spread(Words cards) {
  cards = cards & all(0xFFFFFFFF);
  cards = (cards | hn::ShiftLeft<16>(cards)) & all(0x0000FFFF0000FFFF);
  cards = (cards | hn::ShiftLeft<8>(cards)) & all(0x00FF00FF00FF00FF);
  return (cards | hn::ShiftLeft<4>(cards)) & each_byte(0x0F);
}

/// SplitMix64 short of its last step, which spares the top bit.
HWY_INLINE Words mix(Words state) {
  const Words z = (state ^ hn::ShiftRight<30>(state)) * all(splitmix_first);
  return (z ^ hn::ShiftRight<27>(z)) * all(splitmix_second);
}

/// RandomStream::below.
HWY_INLINE Words below(Words state, Words count) {
  const Words z = mix(state);
  return hn::ShiftRight<32>(times(hn::ShiftRight<32>(z) ^ hn::ShiftRight<63>(z), count));
}

/// One deck, with its draws side by side: SplitMix64 is a counter, so none waits for another.
struct DeckShuffle {
  void operator()(RandomStream& random, Byte* cards, int count) const {
    std::array<std::uint64_t, most_cards + lanes>
        picks;  // NOLINT(*-member-init): only what is written is read
    Words state = all(random.state()) + hn::Iota(as_words, 1) * all(splitmix_step);
    for (int drawn = 0; drawn < count - 1; drawn += lanes, state = state + all(lanes * splitmix_step)) {
      hn::StoreU(below(state, all(count - drawn) - hn::Iota(as_words, 0)), as_words, &picks[drawn]);
    }
    random = RandomStream{DealNumber{random.state() + (count - 1) * splitmix_step}};
#pragma GCC unroll 4
    for (int drawn = 0; drawn < count - 1; ++drawn) std::swap(cards[count - 1 - drawn], cards[picks[drawn]]);
  }
};

/// A PackedDuel in each lane.
struct Duels {
  Words random;
  Words places;
  Words counts;
};

class DuelList {
 public:
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] PackedDuel operator[](std::size_t at) const {
    return {random_[at], places_[at], counts_[at]};
  }
  void clear() { size_ = 0; }

  void add(const PackedDuel& duel) {
    random_[size_] = duel.random;
    places_[size_] = duel.places;
    counts_[size_++] = duel.counts;
  }

  HWY_INLINE void add(const Duels& duels, Choice chosen) {
    const std::size_t at = size_;
    store_chosen(duels.random, chosen, &random_[at]);
    store_chosen(duels.places, chosen, &places_[at]);
    store_chosen(duels.counts, chosen, &counts_[at]);
    size_ = at + hn::CountTrue(as_words, chosen);
  }

  /// Empties the list through `play`, which says who runs on. `runners` may be this very list.
  template <class Play>
  HWY_INLINE void sort_into(DuelList& runners, DuelList& others, Play play) {
    const std::size_t count = std::exchange(size_, 0);
    // Lanes past the end get a duel with no cards, in a slot that no game uses.
    hn::StoreU(all(0), as_words, &places_[count]);
    hn::StoreU(all(pool_size << slot_at), as_words, &counts_[count]);
    for (std::size_t at = 0; at < count; at += lanes) {
      Duels duels{hn::LoadU(as_words, &random_[at]), hn::LoadU(as_words, &places_[at]),
                  hn::LoadU(as_words, &counts_[at])};
      const Choice runs_on = play(duels);
      runners.add(duels, runs_on);
      others.add(duels, hn::AndNot(runs_on, less(hn::Iota(as_words, at), all(count))));
    }
  }

 private:
  std::size_t size_ = 0;
  alignas(64) std::array<std::uint64_t, pool_size + lanes> random_{};
  alignas(64) std::array<std::uint64_t, pool_size + lanes> places_{};
  alignas(64) std::array<std::uint64_t, pool_size + lanes> counts_{};
};

/// Both piles of each duel.
struct Piles {
  Words first_cards;  // from the top, in the low bits
  Words second_cards;
  Words first_end;  // where won cards go, as an offset in bytes
  Words second_end;
  Words room;  // how many cards each seat can lay
};

HWY_INLINE Piles look_at(const Duels& duels, const std::uint64_t* memory) {
  const Words top = duels.places & all(0xFFFF);
  const Words first_end = hn::ShiftRight<first_end_at>(duels.places) & all(0xFFFF);
  const Words second_end = hn::ShiftRight<second_end_at>(duels.places) & all(0xFFFF);
  const Words first = times(duels.counts & all(0xFF), all(packed_slot_bytes));
  const Words second = first + all(packed_pile_bytes);
  const Words half_byte = hn::ShiftLeft<2>(top & all(1));
  return {gather_words(memory, first + hn::ShiftRight<1>(top)) >> half_byte,
          gather_words(memory + packed_pile_bytes / 8, first + hn::ShiftRight<1>(top)) >> half_byte,
          first + hn::ShiftRight<1>(first_end), second + hn::ShiftRight<1>(second_end),
          least(least(first_end, second_end), hn::ShiftRight<pause_at>(duels.places)) - top};
}

/// Returns the duels that met neither a tie nor the end of their room.
HWY_INLINE Choice play_runs(Duels& duels, std::uint64_t* memory, Words low_wins) {
  const Piles piles = look_at(duels, memory);
  // A two-card shuffle keeps the order if its draw's top bit is set. Each such bit goes to the top of a byte.
  Words keeps = all(0);
#pragma GCC unroll 8
  for (std::uint64_t draw = 1; draw <= run_length; ++draw) {
    keeps =
        hn::OrAnd(hn::ShiftRight<8>(keeps), mix(duels.random + all(draw * splitmix_step)), all(1ULL << 63U));
  }

  const Words ones = spread(piles.first_cards);
  const Words twos = spread(piles.second_cards);
  const Words room = least(piles.room, all(run_length));
  const Words in_room = (all(1) << hn::ShiftLeft<2>(room) << hn::ShiftLeft<2>(room)) - all(1);
  const Words ties = byte_mask(hn::BitCast(as_bytes, ones) == hn::BitCast(as_bytes, twos));
  const Words played = hn::AndNot(ties, ties - all(1)) & in_room;
  const Words to_first =
      (byte_mask(hn::BitCast(as_bytes, ones) > hn::BitCast(as_bytes, twos)) ^ low_wins) & played;

  // Each round's pot is now one byte. Seat 1's are brought to the front, which leaves seat 2's next.
  const auto pots = hn::IfThenElse(hn::BitCast(as_bytes, keeps) < hn::Zero(as_bytes),
                                   hn::BitCast(as_bytes, ones | hn::ShiftLeft<4>(twos)),
                                   hn::BitCast(as_bytes, twos | hn::ShiftLeft<4>(ones)));
  const Words order =
      gather_words(set_bits_first.data(), hn::ShiftLeft<3>(sum_of_bytes(to_first & all(0x8040201008040201))));
  const Words odd_lanes = hn::OddEven(each_byte(8), all(0));  // a byte shuffle spans two lanes
  const Words sorted =
      hn::BitCast(as_words, hn::TableLookupBytes(pots, hn::BitCast(as_bytes, order | odd_lanes)));
  const Words rounds = sum_of_bytes(played & each_byte(1));
  const Words won = sum_of_bytes(to_first & each_byte(1));
  hn::ScatterOffset(sorted, as_words, memory, hn::BitCast(as_signed, piles.first_end));
  hn::ScatterOffset(sorted >> (hn::ShiftLeft<3>(won) & all(63)), as_words, memory,
                    hn::BitCast(as_signed, piles.second_end));

  duels.random = duels.random + rounds * all(splitmix_step);
  duels.places = duels.places + rounds + hn::ShiftLeft<first_end_at + 1>(won) +
                 hn::ShiftLeft<second_end_at + 1>(rounds - won);
  return hn::AndNot(room == all(0), rounds == room);
}

/// Returns the duels whose war it could play, and leaves the others as they were.
HWY_INLINE Choice play_wars(Duels& duels, std::uint64_t* memory, Words low_wins, int war_down) {
  const Piles piles = look_at(duels, memory);
  Words laid = all(0xFFFF);
  Words to_second = all(0);
  Words depth = all(0);
  // From the deepest war that fits to the shallowest, so that the first battle that does not tie has the say.
  for (int ties = std::min((longest_stake - 1) / (war_down + 1), packed_depths); ties > 0; --ties) {
    const int last = ties * (war_down + 1);
    const Words one = hn::ShiftRightSame(piles.first_cards, 4 * last) & all(0xF);
    const Words two = hn::ShiftRightSame(piles.second_cards, 4 * last) & all(0xF);
    laid = hn::IfThenElse(one == two, laid, all(last + 1));
    to_second = hn::IfThenElse(one == two, to_second, hn::VecFromMask(as_words, less(one, two)) ^ low_wins);
    depth = hn::IfThenElse(one == two, depth, all(1ULL << (depths_at + 8 * (ties - 1))));
  }
  const Words winner = to_second & all(8);
  const Words war_won = all(1ULL << wars_left_at) << winner;
  const Choice playable = hn::AndNot((duels.counts & (all(0xFFULL << wars_left_at) << winner)) == all(0),
                                     less(laid, piles.room + all(1)));
  laid = hn::IfThenElseZero(playable, laid);

  const Words stake_bits = hn::ShiftLeft<2>(laid);
  Words pot = (piles.first_cards & ((all(1) << stake_bits) - all(1))) | (piles.second_cards << stake_bits);
  const Words draws = hn::IfThenElseZero(playable, laid + laid - all(1));
  Words state = duels.random;
  // A lane that is done swaps its first card with itself.
  for (Words last = draws; !hn::AllTrue(as_words, last == all(0)); last = last - least(last, all(1))) {
    state = state + all(splitmix_step);
    const Words from = hn::ShiftLeft<2>(last);
    const Words to = hn::ShiftLeft<2>(below(state, last + all(1)));
    const Words differ = ((pot >> from) ^ (pot >> to)) & all(0xF);
    pot = pot ^ (differ << from) ^ (differ << to);
  }
  hn::ScatterOffset(pot, as_words, memory,
                    hn::BitCast(as_signed, hn::IfVecThenElse(to_second, piles.second_end, piles.first_end)));

  duels.random = duels.random + draws * all(splitmix_step);
  duels.places = duels.places + laid + (hn::ShiftLeft<first_end_at + 1>(laid) << (winner + winner));
  duels.counts = duels.counts + hn::IfThenElseZero(playable, depth - war_won);
  return playable;
}

class Pool {
 public:
  Pool(const Job& job, const DuelRules& rules) : job_(job), rules_(rules) {}

  void play() {
    for (std::size_t index = 0; index < pool_size; ++index) deal_into(index);
    const Words low_wins = all(rules_.settings.wins == Wins::low ? ~0ULL : 0);
    const int war_down = rules_.settings.war_down;
    std::uint64_t* const memory = memory_.data();
    while (running_.size() > 0 && !job_.stop.stop_requested()) {
      running_.sort_into(running_, tied_,
                         [&](Duels& duels) HWY_ATTR { return play_runs(duels, memory, low_wins); });
      tied_.sort_into(running_, stuck_,
                      [&](Duels& duels) HWY_ATTR { return play_wars(duels, memory, low_wins, war_down); });
      for (std::size_t at = 0; at < stuck_.size(); ++at) attend_to(stuck_[at]);
      stuck_.clear();
    }
  }

 private:
  Byte* piles_of(std::size_t index) {
    return reinterpret_cast<Byte*>(memory_.data()) + index * packed_slot_bytes;
  }

  void set_running(std::size_t index) {
    pack(rules_, duel_, index, slots_[index], piles_of(index));
    running_.add(slots_[index].packed);
  }

  void deal_into(std::size_t index) {
    if (dealt_ == job_.rows.size()) return;
    slots_[index].game = dealt_;
    begin(rules_, duel_, job_.first.deal() + dealt_++, DeckShuffle{});
    set_running(index);
  }

  HWY_FLATTEN HWY_NOINLINE void attend_to(const PackedDuel& packed) {
    const std::size_t index = (packed.counts >> slot_at) & 0xFFU;
    unpack(rules_, packed, slots_[index], piles_of(index), duel_);
    if (!stops(rules_, duel_)) {
      play_round<1>(rules_, duel_, DeckShuffle{});
      if (!stops(rules_, duel_)) return set_running(index);
    }
    job_.rows[slots_[index].game] = duel_.row;
    deal_into(index);
  }

  DuelList running_;
  DuelList tied_;
  DuelList stuck_;
  const Job& job_;
  const DuelRules& rules_;
  std::size_t dealt_ = 0;
  Duel duel_;
  std::array<Slot, pool_size> slots_;
  std::array<std::uint64_t, (pool_size + 1) * packed_slot_bytes / sizeof(std::uint64_t)> memory_{};
};

// NOLINTNEXTLINE(misc-use-internal-linkage): Highway's table names it from outside.
bool play_pool(const Job& job, const DuelRules& rules) {
  std::make_unique<Pool>(job, rules)->play();
  return true;
}

#else

// NOLINTNEXTLINE(misc-use-internal-linkage): as above.
bool play_pool(const Job& /*job*/, const DuelRules& /*rules*/) { return false; }

#endif

}  // namespace war::tuned::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace war::tuned {

HWY_EXPORT(play_pool);

bool play_lanes(const Job& job) {
  const DuelRules rules = duel_rules(job);
  return can_pack(rules) && HWY_DYNAMIC_DISPATCH(play_pool)(job, rules);
}

}  // namespace war::tuned
#endif

// The vector path for AVX2, whose four lanes are too few to give each a game. A vector holds eight rounds of
// one duel instead. The duels of a pool take turns, so that none waits for its own stores, and those that
// have met a tie are put on a list, so that nothing branches on a card.
#include <hwy/targets.h>

#include <bit>
#include <memory>

#include "war/odds/tuned/paths.hpp"
#include "war/odds/tuned/single_cards.hpp"

#if HWY_ARCH_X86_64
#include <immintrin.h>

#define WAR_AVX2 [[gnu::target("avx2,bmi,bmi2,popcnt")]]

namespace war::tuned {
namespace {

constexpr int rounds_at_once = 8;

/// For each set of eight bits, the order that brings the pairs of bytes whose bit is set to the front.
alignas(16) constexpr auto set_pairs_first = [] {
  std::array<std::array<Byte, std::size_t{2} * rounds_at_once>, 256> orders{};
  for (unsigned bits = 0; bits < orders.size(); ++bits) {
    for (unsigned byte = 0, place = 0; byte < 2 * rounds_at_once; ++byte) {
      if (((bits >> (byte / 2)) & 1U) != 0) orders[bits][place++] = static_cast<Byte>(byte);
    }
  }
  return orders;
}();

WAR_AVX2 inline __m256i in_each(std::uint64_t word) {
  return _mm256_set1_epi64x(static_cast<long long>(word));
}

/// The two products that reach only the high half, added up there. The low half is rubbish.
WAR_AVX2 inline __m256i cross_products(__m256i words, std::uint64_t by) {
  const __m256i products = _mm256_mullo_epi32(words, in_each(std::rotl(by, 32)));
  return _mm256_add_epi32(products, _mm256_shuffle_epi32(products, 0b10'11'00'01));
}

/// SplitMix64 short of its last step. Only the high half of each word is right.
WAR_AVX2 inline __m256i high_mix(__m256i state) {
  __m256i z = state ^ _mm256_srli_epi64(state, 30);
  z = _mm256_add_epi32(_mm256_mul_epu32(z, in_each(splitmix_first)),
                       cross_products(z, splitmix_first) & in_each(~0ULL << 32U));
  z ^= _mm256_srli_epi64(z, 27);
  return _mm256_add_epi32(_mm256_mul_epu32(z, in_each(splitmix_second)), cross_products(z, splitmix_second));
}

/// The high halves of the next eight draws, but for their lowest bit. SplitMix64 is a counter, so none waits
/// for another.
WAR_AVX2 inline __m256i eight_draws(std::uint64_t random) {
  constexpr auto after = [](std::uint64_t draws) { return std::bit_cast<long long>(draws * splitmix_step); };
  const __m256i some =
      high_mix(_mm256_add_epi64(in_each(random), _mm256_setr_epi64x(after(1), after(2), after(5), after(6))));
  const __m256i rest =
      high_mix(_mm256_add_epi64(in_each(random), _mm256_setr_epi64x(after(3), after(4), after(7), after(8))));
  return _mm256_castps_si256(
      _mm256_shuffle_ps(_mm256_castsi256_ps(some), _mm256_castsi256_ps(rest), 0b11'01'11'01));
}

struct EightAtOnce {
  WAR_AVX2 void operator()(RandomStream& random, Byte* cards, int count) const {
    std::uint64_t state = random.state();
    random = RandomStream{DealNumber{state + (count - 1) * splitmix_step}};
    for (; count > 1; count -= rounds_at_once, state += rounds_at_once * splitmix_step) {
      const __m256i high = eight_draws(state);
      alignas(32) std::array<std::uint32_t, rounds_at_once> draws;  // NOLINT(*-member-init): filled next
      _mm256_store_si256(reinterpret_cast<__m256i*>(draws.data()), high ^ _mm256_srli_epi32(high, 31));
      // Reading them back from memory is cheaper than the lane extractions that the compiler would choose.
      const volatile std::uint32_t* const stored = draws.data();
#pragma GCC unroll 8
      for (int draw = 0; draw < rounds_at_once; ++draw) {
        const std::uint64_t left = count - draw;
        if (left == 1) break;
        std::swap(cards[left - 1], cards[(stored[draw] * left) >> 32U]);
      }
    }
  }
};

/// Returns whether the run met neither a tie nor its end.
WAR_AVX2 inline bool play_eight(Run& run, Duel& duel, unsigned low_wins) {
  const Run was = run;
  const auto room = static_cast<unsigned>(std::min<std::ptrdiff_t>(reach_of(was) - was.top, rounds_at_once));
  const __m128i ones = _mm_loadu_si64(&duel.piles[0].cards[was.top]);
  const __m128i twos = _mm_loadu_si64(&duel.piles[1].cards[was.top]);
  const unsigned rounds =
      _tzcnt_u32(static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpeq_epi8(ones, twos))) | 1U << room);
  const unsigned to_one = static_cast<unsigned>(_mm_movemask_epi8(_mm_cmpgt_epi8(ones, twos))) ^ low_wins;

  // A shuffle of two keeps their order if its draw's top bit is set.
  const __m256i keeps = _mm256_srai_epi32(eight_draws(was.random), 31);
  const __m128i pots =
      _mm_blendv_epi8(_mm_unpacklo_epi8(twos, ones), _mm_unpacklo_epi8(ones, twos),
                      _mm_packs_epi32(_mm256_castsi256_si128(keeps), _mm256_extracti128_si256(keeps, 1)));
  const auto* const orders = reinterpret_cast<const __m128i*>(set_pairs_first.data());
  _mm_storeu_si128(reinterpret_cast<__m128i*>(&duel.piles[0].cards[was.one_end]),
                   _mm_shuffle_epi8(pots, orders[to_one]));
  _mm_storeu_si128(reinterpret_cast<__m128i*>(&duel.piles[1].cards[was.two_end]),
                   _mm_shuffle_epi8(pots, orders[to_one ^ 0xFFU]));

  const std::ptrdiff_t won = std::popcount(_bzhi_u32(to_one, rounds));
  run.top = was.top + rounds;
  run.one_end = was.one_end + 2 * won;
  run.two_end = was.two_end + 2 * (rounds - won);
  run.random = was.random + rounds * splitmix_step;
  return rounds == std::max(room, 1U);
}

class RunPool {
 public:
  RunPool(const Job& job, const DuelRules& rules) : job_(job), rules_(rules) {}

  WAR_AVX2 [[gnu::flatten]] void play() {
    // One more, since each is written to both lists and counted in one.
    std::array<Member*, size + 1> running{};
    std::array<Member*, size + 1> stopped{};
    std::size_t runners = 0;
    for (Member& member : members_) {
      if (deal_to(member)) running[runners++] = &member;
    }
    const Settings settings = rules_.settings;
    const unsigned low_wins = settings.wins == Wins::low ? 0xFF : 0;
    while (runners > 0 && !job_.stop.stop_requested()) {
      std::size_t stops = 0;
      for (Member* const member : std::span{running}.first(std::exchange(runners, 0))) {
        const auto runs_on = static_cast<std::size_t>(play_eight(member->run, member->duel, low_wins));
        running[runners] = stopped[stops] = member;
        runners += runs_on;
        stops += 1 - runs_on;
      }
      for (Member* const member : std::span{stopped}.first(stops)) {
        if (play_war(settings, member->run, member->duel, EightAtOnce{}) || attend_to(*member))
          running[runners++] = member;
      }
    }
  }

 private:
  static constexpr std::size_t size = 32;

  struct alignas(64) Member {
    Run run;
    std::size_t game = 0;
    Duel duel;
  };

  WAR_AVX2 bool deal_to(Member& member) {
    if (dealt_ == job_.rows.size()) return false;
    member.game = dealt_++;
    begin(rules_, member.duel, job_.first.deal() + member.game, EightAtOnce{});
    member.run = begin_run(rules_, member.duel);
    return true;
  }

  /// Returns whether it has more to play.
  WAR_AVX2 [[gnu::noinline, gnu::flatten]] bool attend_to(Member& member) {
    Duel& duel = member.duel;
    end_run(member.run, duel);
    if (!stops(rules_, duel)) {
      play_round<1>(rules_, duel, EightAtOnce{});
      if (!stops(rules_, duel)) {
        member.run = begin_run(rules_, duel);
        return true;
      }
    }
    job_.rows[member.game] = duel.row;
    return deal_to(member);
  }

  const Job& job_;
  const DuelRules& rules_;
  std::size_t dealt_ = 0;
  std::array<Member, size> members_;
};

}  // namespace

bool play_runs(const Job& job) {
  if (!is_single_cards(job.settings) || (hwy::SupportedTargets() & HWY_AVX2) == 0) return false;
  const DuelRules rules = duel_rules(job);
  std::make_unique<RunPool>(job, rules)->play();
  return true;
}

}  // namespace war::tuned

#else

bool war::tuned::play_runs(const Job& /*job*/) { return false; }

#endif

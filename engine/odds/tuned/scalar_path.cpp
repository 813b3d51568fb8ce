// One duel at a time, on any processor. It is also the path for rules under which a game can loop.
#include <limits>

#include "war/odds/tuned/single_cards.hpp"

namespace war::tuned {
namespace {

bool same_position(const Settings& settings, const Duel& one, const Duel& other) {
  const auto cards = [](const Queue& pile) { return std::span{pile.cards}.subspan(pile.top, size_of(pile)); };
  const auto top = [](const Queue& pile) { return pile.cards[pile.top]; };
  // One well-predicted branch turns nearly every position away.
  if (((size_of(one.piles[0]) ^ size_of(other.piles[0])) | (top(one.piles[0]) ^ top(other.piles[0]))) != 0)
    return false;
  return std::ranges::equal(cards(one.piles[0]), cards(other.piles[0])) &&
         std::ranges::equal(cards(one.piles[1]), cards(other.piles[1])) &&
         (settings.wars_to_win == 0 || one.wars_won == other.wars_won);
}

/// A small pot in a register, its first card in the lowest byte.
template <int Cards>
std::uint64_t to_word(const Byte* cards) {
  std::uint64_t pot = 0;
  for (unsigned card = 0; card < Cards; ++card) pot |= std::uint64_t{cards[card]} << (8 * card);
  return pot;
}

template <int Cards>
void from_word(std::uint64_t pot, Byte* cards) {
  for (unsigned card = 0; card < Cards; ++card) cards[card] = static_cast<Byte>(pot >> (8 * card));
}

/// Exchanges the bytes at two bit offsets.
std::uint64_t swap_bytes(std::uint64_t bytes, std::uint64_t one, std::uint64_t other) {
  const std::uint64_t differ = ((bytes >> one) ^ (bytes >> other)) & 0xFFU;
  return bytes ^ (differ << one) ^ (differ << other);
}

template <int Cards>
std::uint64_t shuffled(std::uint64_t pot, RandomStream& random) {
  for (std::size_t last = Cards - 1; last > 0; --last)
    pot = swap_bytes(pot, 8 * last, 8 * random.below(last + 1));
  return pot;
}

/// Plays rounds with everything in registers, and no branch on who wins. It stops before a tie, when a pile
/// is short, at round `last_round`, or when seat 1 has `watched_size` cards.
template <int FaceUp, bool UnderPile, bool Shuffled>
void play_plain_rounds(const Settings settings, int last_round, int watched_size, Duel& duel) {
  auto& gains = UnderPile ? duel.piles : duel.won;
  const Byte* one = &duel.piles[0].cards[duel.piles[0].top];
  const Byte* two = &duel.piles[1].cards[duel.piles[1].top];
  Byte* one_gains = &gains[0].cards[gains[0].end];
  Byte* two_gains = &gains[1].cards[gains[1].end];
  const int room =
      UnderPile ? room_for_cards(duel) : 2 * std::min(size_of(duel.piles[0]), size_of(duel.piles[1]));
  const int most = std::min(last_round - duel.row.rounds, room / (2 * FaceUp));
  const std::uint64_t turn_if_one = settings.pickup == Pickup::winner_last ? ~0ULL : 0;
  const std::uint64_t turn_if_two = settings.pickup == Pickup::winner_first ? ~0ULL : 0;
  RandomStream random = duel.random;
  int rounds = 0;
  while (rounds < most && (!UnderPile || (one_gains - one >= FaceUp && two_gains - two >= FaceUp))) {
    const int ahead = lead(settings, score_of(settings, one, FaceUp), score_of(settings, two, FaceUp));
    if (ahead == 0) break;
    const std::uint64_t to_two = 0 - static_cast<std::uint64_t>(ahead < 0);
    const std::uint64_t ones = to_word<FaceUp>(one);
    const std::uint64_t twos = to_word<FaceUp>(two);
    const std::uint64_t turn =
        Shuffled ? 0 : (ones ^ twos) & ((turn_if_two & to_two) | (turn_if_one & ~to_two));
    std::uint64_t pot = (ones ^ turn) | (twos ^ turn) << (8U * FaceUp);
    if (Shuffled) pot = shuffled<2 * FaceUp>(pot, random);
    // Both piles are written to, but only the winner's grows.
    from_word<2 * FaceUp>(pot, one_gains);
    from_word<2 * FaceUp>(pot, two_gains);
    one_gains += ~to_two & (2ULL * FaceUp);
    two_gains += to_two & (2ULL * FaceUp);
    one += FaceUp;
    two += FaceUp;
    ++rounds;
    if (UnderPile && !Shuffled && one_gains - one == watched_size) break;
  }
  duel.random = random;
  duel.row.rounds += rounds;
  gains[0].end = static_cast<int>(one_gains - gains[0].cards.data());
  gains[1].end = static_cast<int>(two_gains - gains[1].cards.data());
  for (Queue& pile : duel.piles) pile.top += rounds * FaceUp;
}

template <int FaceUp>
class ScalarPlayer {
 public:
  explicit ScalarPlayer(const Job& job) : job_(job), rules_(duel_rules(job)) {}

  GameRow play(DealNumber deal) {
    begin(rules_, duel_, deal, PlainShuffle{});
    do {
      advance(rules_.last_round, -1);
    } while (!stops(rules_, duel_) && !job_.stop.stop_requested());
    return duel_.row;
  }

  /// Brent's method. It sees a loop within three times the rounds that close it, so it looks that far.
  GameRow play_watching_for_loops(DealNumber deal) {
    const int limit = job_.max_rounds;
    const auto horizon = std::min<std::int64_t>(std::int64_t{limit} * 3, std::numeric_limits<int>::max());
    rules_.last_round = static_cast<int>(horizon);
    begin(rules_, duel_, deal, PlainShuffle{});
    marker_ = duel_;
    GameRow at_limit;
    while (!job_.stop.stop_requested()) {
      const int pause = duel_.row.rounds < limit ? limit : rules_.last_round;
      const auto next_marker = std::min<std::int64_t>(pause, std::int64_t{marker_.row.rounds} * 2 + 1);
      advance(static_cast<int>(next_marker), size_of(marker_.piles[0]));
      if (stops(rules_, duel_)) break;
      if (duel_.row.rounds == limit) at_limit = duel_.row;
      const int since_marker = duel_.row.rounds - marker_.row.rounds;
      if (same_position(rules_.settings, duel_, marker_)) {
        close_loop(deal, since_marker);
        break;
      }
      if (since_marker > marker_.row.rounds) marker_ = duel_;
    }
    return duel_.row.rounds <= limit ? duel_.row : at_limit;
  }

 private:
  void step(Duel& duel) { play_round<FaceUp>(rules_, duel, PlainShuffle{}); }

  /// Some plain rounds, or else one of any kind.
  void advance(int last_round, int watched_size) {
    const Settings& settings = rules_.settings;
    const int before = duel_.row.rounds;
    if (settings.won_cards != WonCards::bottom) {
      play_plain_rounds<FaceUp, false, false>(settings, last_round, watched_size, duel_);
    } else if (is_single_cards(settings)) {
      play_single_cards(rules_, duel_);
    } else if (settings.pickup == Pickup::shuffled) {
      play_plain_rounds<FaceUp, true, true>(settings, last_round, watched_size, duel_);
    } else {
      play_plain_rounds<FaceUp, true, false>(settings, last_round, watched_size, duel_);
    }
    if (duel_.row.rounds == before) step(duel_);
  }

  /// Replays to the first round that repeats a position.
  void close_loop(DealNumber deal, int length) {
    begin(rules_, duel_, deal, PlainShuffle{});
    marker_ = duel_;
    while (duel_.row.rounds < length) step(duel_);
    while (!same_position(rules_.settings, duel_, marker_)) {
      step(duel_);
      step(marker_);
    }
    duel_.row.outcome = Outcome::endless;
  }

  const Job& job_;
  DuelRules rules_;
  Duel duel_;
  Duel marker_;
};

}  // namespace

void play_scalar(const Job& job) {
  with_face_up(job.settings, [&](auto face_up) {
    ScalarPlayer<face_up> player{job};
    const bool may_loop = can_loop(job.settings);
    for (std::size_t game = 0; game < job.rows.size() && !job.stop.stop_requested(); ++game) {
      const DealNumber deal = job.first.deal() + game;
      job.rows[game] = may_loop ? player.play_watching_for_loops(deal) : player.play(deal);
    }
  });
}

}  // namespace war::tuned

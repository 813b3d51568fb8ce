#include "war/odds/tally.hpp"

#include <cmath>

namespace war {
namespace {

constexpr int longest_short_game = 16'383;

double ratio_of(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

/// The smallest of 1, 2, 5, 10, 20, 50 ... that is at least `wanted`.
int round_width(int wanted) {
  for (int power = 1;; power *= 10) {
    for (const int step : {1, 2, 5}) {
      if (step * power >= wanted) return step * power;
    }
  }
}

}  // namespace

void Tally::add(DealNumber deal, const GameRow& row) {
  if (++totals_.games == 1) first_ = row;
  are_like_the_first_ = are_like_the_first_ && row == first_;
  if (row.aces >= std::ssize(totals_.by_aces)) totals_.by_aces.resize(row.aces + 1);
  ++totals_.by_aces[row.aces].games;
  totals_.by_aces[row.aces].wins += static_cast<std::uint64_t>(row.winner == Seat::one);
  switch (row.outcome) {
    case Outcome::endless: ++totals_.endless; return;
    case Outcome::unfinished: ++totals_.unfinished; return;
    case Outcome::draw: ++totals_.draws; break;
    case Outcome::win: ++totals_.wins[row.winner.value()]; break;
  }
  totals_.rounds += row.rounds;
  totals_.wars += row.wars;
  for (int depth = 0; depth < counted_depths; ++depth)
    totals_.wars_by_depth[depth] += row.wars_by_depth[depth];
  if (!totals_.shortest || row.rounds < totals_.shortest->figure) totals_.shortest = {deal, row.rounds};
  if (!totals_.longest || row.rounds > totals_.longest->figure) totals_.longest = {deal, row.rounds};
  if (row.deepest_war > totals_.deepest_war.value_or(NotableDeal{}).figure)
    totals_.deepest_war = {deal, row.deepest_war};
  if (row.rounds > longest_short_game) {
    ++long_games_[row.rounds];
  } else {
    if (row.rounds >= std::ssize(short_games_)) short_games_.resize(row.rounds + 1);
    ++short_games_[row.rounds];
  }
}

template <class Visit>
void Tally::each_length(Visit visit) const {
  for (int rounds = 0; rounds < std::ssize(short_games_); ++rounds) {
    if (short_games_[rounds] > 0) visit(rounds, short_games_[rounds]);
  }
  for (const auto& [rounds, games] : long_games_) visit(rounds, games);
}

double Tally::mean_rounds() const { return ratio_of(totals_.rounds, ended()); }

double Tally::mean_wars() const { return ratio_of(totals_.wars, ended()); }

int Tally::percentile(int percent) const {
  const std::uint64_t rank = (ended() * percent + 99) / 100;
  std::uint64_t shorter = 0;
  int found = 0;
  each_length([&](int rounds, std::uint64_t games) {
    if (shorter < rank) found = rounds;
    shorter += games;
  });
  return found;
}

std::vector<HistogramBar> Tally::histogram(int bars) const {
  std::vector<HistogramBar> histogram;
  if (!totals_.longest) return histogram;
  const int reach = percentile(99);
  const int width = round_width((reach + bars - 1) / bars);
  for (int from = 1; from <= reach; from += width) histogram.push_back({from, from + width - 1, 0});
  const int covered = histogram.back().to;
  if (totals_.longest->figure > covered) histogram.push_back({covered + 1, totals_.longest->figure, 0, true});
  each_length([&](int rounds, std::uint64_t games) {
    (rounds > covered ? histogram.back() : histogram[(rounds - 1) / width]).games += games;
  });
  return histogram;
}

Share share_of(std::uint64_t part, std::uint64_t whole) {
  if (whole == 0) return {};
  constexpr double z = 1.959963984540054;
  const double share = ratio_of(part, whole);
  const auto n = static_cast<double>(whole);
  const double scale = 1 + z * z / n;
  const double centre = (share + z * z / (2 * n)) / scale;
  const double spread = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / scale;
  return {share, std::clamp(centre - spread, 0.0, share), std::clamp(centre + spread, share, 1.0)};
}

}  // namespace war

// Statistics over many games, in memory that does not grow with their number.
#pragma once

#include <map>
#include <vector>

#include "war/odds/batch.hpp"

namespace war {

/// A deal worth playing, and the figure that makes it so.
struct NotableDeal {
  DealNumber deal{};
  int figure = 0;

  bool operator==(const NotableDeal&) const = default;
};

struct GamesWon {
  std::uint64_t games = 0;
  std::uint64_t wins = 0;

  bool operator==(const GamesWon&) const = default;
};

/// Counts of games. Everything about rounds and wars covers only those that ended in a win or a draw.
struct Totals {
  std::uint64_t games = 0;
  PerSeat<std::uint64_t> wins;
  std::uint64_t draws = 0;
  std::uint64_t endless = 0;
  std::uint64_t unfinished = 0;
  std::uint64_t rounds = 0;
  std::uint64_t wars = 0;
  std::array<std::uint64_t, counted_depths> wars_by_depth{};
  std::vector<GamesWon> by_aces;  // by the aces that seat 1 was dealt, up to the most that it had
  // Among equals, the first that was added.
  std::optional<NotableDeal> shortest;
  std::optional<NotableDeal> longest;
  std::optional<NotableDeal> deepest_war;

  bool operator==(const Totals&) const = default;
};

struct HistogramBar {
  int from = 0;  // rounds, inclusive
  int to = 0;
  std::uint64_t games = 0;
  bool is_overflow = false;  // It has all the games that are too long for the others.
};

class Tally {
 public:
  void add(DealNumber deal, const GameRow& row);

  [[nodiscard]] const Totals& totals() const { return totals_; }
  [[nodiscard]] std::uint64_t ended() const { return totals_.games - totals_.endless - totals_.unfinished; }
  /// Seat 1's games with so many aces, however they ended, and its wins.
  [[nodiscard]] GamesWon with_aces(int aces) const {
    return aces < std::ssize(totals_.by_aces) ? totals_.by_aces[aces] : GamesWon{};
  }
  /// Whether there were several games, all with the same winner, length and wars.
  [[nodiscard]] bool are_all_alike() const { return totals_.games > 1 && are_like_the_first_; }
  // All 0 if no game ended.
  [[nodiscard]] double mean_rounds() const;
  [[nodiscard]] double mean_wars() const;
  /// The fewest rounds within which at least `percent` of the games ended (nearest rank).
  [[nodiscard]] int percentile(int percent) const;
  [[nodiscard]] int median() const { return percentile(50); }

  /// At most `bars` of one round width up to the 99th percentile, then one more for any longer games.
  [[nodiscard]] std::vector<HistogramBar> histogram(int bars) const;

  bool operator==(const Tally&) const = default;

 private:
  /// Calls `visit(rounds, games)` for each length, shortest first.
  template <class Visit>
  void each_length(Visit visit) const;

  Totals totals_;
  GameRow first_;
  bool are_like_the_first_ = true;
  std::vector<std::uint64_t> short_games_;  // by length; the rare long ones are in the map
  std::map<int, std::uint64_t> long_games_;
};

/// A proportion, from 0 to 1, with its 95% Wilson interval.
struct Share {
  double value = 0;
  double low = 0;
  double high = 1;
};

[[nodiscard]] Share share_of(std::uint64_t part, std::uint64_t whole);

}  // namespace war

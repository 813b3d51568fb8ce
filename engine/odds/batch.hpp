// Playing a run of deals for their results alone.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <span>
#include <stop_token>

#include "war/play/game.hpp"
#include "war/play/player.hpp"

namespace war {

/// Wars are counted by how often they tied; the last count takes all the deeper ones too.
inline constexpr int counted_depths = 8;

struct GameRow {
  Outcome outcome = Outcome::unfinished;
  std::optional<Seat> winner;
  int rounds = 0;
  int wars = 0;
  int deepest_war = 0;
  std::array<int, counted_depths> wars_by_depth{};
  int aces = 0;  // that seat 1 was dealt

  bool operator==(const GameRow&) const = default;
};

inline void note_war(GameRow& row, int ties) {
  ++row.wars;
  ++row.wars_by_depth[std::min(ties, counted_depths) - 1];
  row.deepest_war = std::max(row.deepest_war, ties);
}

/// Who chooses each seat's cards, in a game with hands. A seat that is left out is medium.
using Levels = std::vector<ComputerLevel>;

[[nodiscard]] inline ComputerLevel level_at(const Levels& levels, Seat seat) {
  return index_of(seat) < std::ssize(levels) ? levels[index_of(seat)] : ComputerLevel::medium;
}

/// Plays until the game is over or `max_rounds` are finished, and brings its `row` up to date.
void play_on(Game& game, GameRow& row, int max_rounds, const std::stop_token& stop = {},
             const Levels& levels = {});

enum class HandOrder { as_given, shuffled };

/// Of the game that comes `later` than the `first` of a batch.
[[nodiscard]] inline Start start_of_game(const Start& first, std::uint64_t later, HandOrder order) {
  const Start start = first.with_deal(first.deal() + later);
  return order == HandOrder::shuffled ? start.with_hands_shuffled() : start;
}

/// Ways to play a batch. All give the same rows.
enum class Path {
  engine,  // Game itself: any rules, any seats
  scalar,  // two seats and the commoner settings, on bytes
  vector,  // the same, with the widest vector instructions that the processor has
};

/// The most tuned path that can play these games.
[[nodiscard]] Path best_path(const Rules& rules, const Start& start);

/// How long some work takes.
using Stopwatch = std::function<std::chrono::duration<double>(const std::function<void()>&)>;

/// The path for this many games here. Vectors are slow on some processors, so they must clearly win a race
/// of a few milliseconds, which only a long run can afford.
[[nodiscard]] Path quickest_path(const Rules& rules, const Start& start, std::uint64_t games,
                                 const Stopwatch& stopwatch = {});

/// Fills `rows` from the deals `first.deal()`, `first.deal() + 1` and so on. A path that cannot play
/// these games gives way to the engine. Returns false, with the rows unusable, if it was stopped.
bool play_batch(const Rules& rules, const Start& first, int max_rounds, std::span<GameRow> rows,
                Path path = Path::vector, const std::stop_token& stop = {}, const Levels& levels = {},
                HandOrder order = HandOrder::as_given);

}  // namespace war

// The computer's levels against each other and against simple habits, on Strategy War.
// Each deal is played twice, with the sides swapped. WAR_DEALS sets how many deals; it is 1,000 otherwise.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <ctime>
#include <functional>

#include "../training/sparring.hpp"
#include "war/computer/thought.hpp"
#include "war/rules/registry.hpp"

namespace war {
namespace {

/// The position is the game's, prepared for that turn.
using Chooser = std::function<Card(const Game&, const Position&, Turn)>;

Chooser at_level(ComputerLevel level) {
  return [level](const Game& game, const Position& position, Turn turn) {
    return begin_thought(level, View{game.referee(), position, turn.seat}, stream_for_move(game),
                         open_moves(game))
        ->decide();
  };
}

Chooser by_knack(Knack knack) {
  return [knack](const Game& game, const Position& position, Turn turn) {
    RandomStream random = stream_for_move(game);
    return choose_by(knack, position, turn.seat, random);
  };
}

/// Of the first player's.
struct Scores {
  double won = 0;  // per cent
  double lost = 0;
  std::vector<double> milliseconds{};  // for each move, from the least
};

Scores play(const Rules& rules, const Chooser& first, const Chooser& second, int deals) {
  Scores scores;
  for (int played = 0; played < 2 * deals; ++played) {
    const Seat own = seat_at(played % 2);
    Game game{rules, Start{DealNumber{1} + played / 2}};
    const auto choose = [&](const Position& position, Turn turn) {
      if (turn.seat != own) return second(game, position, turn);
      const std::clock_t began = std::clock();
      const Card card = first(game, position, turn);
      scores.milliseconds.push_back(1000 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
      return card;
    };
    while (!game.over()) game.skip_move(choose);
    if (const auto winner = game.position().winner)
      (winner == own ? scores.won : scores.lost) += 50.0 / deals;
  }
  std::ranges::sort(scores.milliseconds);
  return scores;
}

void head_to_head(benchmark::State& state, const Rules& rules, const Chooser& first, const Chooser& second,
                  int deals) {
  while (state.KeepRunning()) {
    const Scores scores = play(rules, first, second, deals);
    state.counters["won%"] = scores.won;
    state.counters["lost%"] = scores.lost;
    state.counters["median_ms"] = scores.milliseconds[scores.milliseconds.size() / 2];
    state.counters["slowest_ms"] = scores.milliseconds.back();
  }
}

/// It reports the habit that comes nearest.
void against_every_habit(benchmark::State& state, const Rules& rules, int deals) {
  while (state.KeepRunning()) {
    Scores nearest{.won = 100};
    for (const Knack& knack : all_knacks()) {
      const Scores scores = play(rules, at_level(ComputerLevel::expert), by_knack(knack), deals);
      if (scores.won - scores.lost >= nearest.won - nearest.lost) continue;
      nearest = scores;
      state.SetLabel(to_string(knack));
    }
    state.counters["habits"] = static_cast<double>(all_knacks().size());
    state.counters["won%"] = nearest.won;
    state.counters["lost%"] = nearest.lost;
  }
}

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  const char* const wanted = std::getenv("WAR_DEALS");
  const int deals = wanted != nullptr ? std::stoi(wanted) : 1000;
  const Rules strategy{built_in_variants().match("strategy")};
  const auto add = [&](const std::string& name, const auto&... arguments) {
    benchmark::RegisterBenchmark(name.c_str(), arguments..., deals)->Iterations(1)->Unit(benchmark::kSecond);
  };
  const auto add_levels = [&](const std::string& group, const Rules& rules, ComputerLevel first,
                              ComputerLevel second) {
    add(group + "/" + std::string{to_string(first)} + "/" + std::string{to_string(second)}, head_to_head,
        rules, at_level(first), at_level(second));
  };
  for (std::size_t rung = 1; rung < all_levels.size(); ++rung)
    add_levels("rung", strategy, all_levels.at(rung), all_levels.at(rung - 1));
  add_levels("top", strategy, ComputerLevel::expert, ComputerLevel::medium);
  add("top/expert/trick", head_to_head, strategy, at_level(ComputerLevel::expert), by_knack(the_trick));
  add_levels("top", strategy, ComputerLevel::expert, ComputerLevel::hard);
  add("habits", against_every_habit, strategy);
  // Where the expert has no network, and searches.
  Settings sums = strategy.settings();
  sums.face_up = 2;
  add_levels("sums", strategy.with(sums), ComputerLevel::expert, ComputerLevel::hard);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

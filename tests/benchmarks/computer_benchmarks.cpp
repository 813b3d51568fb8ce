// The computer's levels against each other and against plainer players, on Strategy War.
// Each deal is played twice, with the sides swapped. WAR_DEALS sets how many deals; it is 1,000 otherwise.
#include <benchmark/benchmark.h>

#include <cstdlib>
#include <ctime>
#include <functional>

#include "war/computer/search.hpp"
#include "war/rules/registry.hpp"

namespace war {
namespace {

using Chooser = std::function<Card(const View&, RandomStream)>;

Chooser at_level(Level level) {
  return
      [level](const View& view, RandomStream random) { return begin_thought(level, view, random)->decide(); };
}

Chooser searching(SearchPlan plan) {
  return [plan](const View& view, RandomStream random) { return Search{view, random, plan}.decide(); };
}

Card any_card(const View& view, RandomStream random) { return view.hand()[random.below(view.hand().size())]; }

Card biggest_card(const View& view, RandomStream /*random*/) {
  return *std::max_element(view.hand().begin(), view.hand().end());
}

void head_to_head(benchmark::State& state, const Chooser& first, const Chooser& second) {
  const Rules rules{built_in_variants().match("strategy")};
  double won = 0;
  double drawn = 0;
  std::vector<double> times;
  for (std::uint64_t played = 0; state.KeepRunning(); ++played) {
    const Seat own = played % 2 == 0 ? Seat::one : Seat::two;
    Game game{rules, Start{DealNumber{1 + played / 2}}};
    while (const auto turn = game.turn()) {
      const std::clock_t began = std::clock();
      game.lay((turn->seat == own ? first : second)(game.view(turn->seat), stream_for_move(game)));
      if (turn->seat == own)
        times.push_back(1000 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    }
    const std::optional<Seat> winner = game.play_out().winner;
    won += winner == own ? 100 : 0;
    drawn += winner ? 0 : 100;
  }
  std::ranges::sort(times);
  state.counters["won%"] = {won, benchmark::Counter::kAvgIterations};
  state.counters["drawn%"] = {drawn, benchmark::Counter::kAvgIterations};
  state.counters["median_ms"] = times[times.size() / 2];
  state.counters["p99.9_ms"] = times[times.size() * 999 / 1000];
}

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  const char* const deals = std::getenv("WAR_DEALS");
  const auto add = [&](const char* name, const Chooser& first, const Chooser& second) {
    benchmark::RegisterBenchmark(name, head_to_head, first, second)
        ->Iterations(2 * (deals != nullptr ? std::stoi(deals) : 1000))
        ->Unit(benchmark::kMillisecond);
  };
  const Chooser habit = at_level(Level::medium);
  const Chooser simple = searching({.most_trials = 100, .counts_margin = false, .solves_endgame = false});
  add("hard/habit", at_level(Level::hard), habit);
  add("hard/simple-search", at_level(Level::hard), simple);
  add("simple-search/habit", simple, habit);
  add("medium/easy", habit, at_level(Level::easy));
  add("any-card/easy", any_card, at_level(Level::easy));
  add("biggest-card/easy", biggest_card, at_level(Level::easy));
  add("without-endgame/simple-search", searching({.solves_endgame = false}), simple);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

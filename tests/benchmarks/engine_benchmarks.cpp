// The simulator against the baseline, and the cost of looking back. Ratios are the columns to read:
// each is measured against its yardstick in alternation, so that both meet the same machine.
#include <benchmark/benchmark.h>
#include <hwy/targets.h>
#include <malloc.h>

#include <chrono>
#include <thread>

#include "baseline.hpp"
#include "war/odds/simulation.hpp"
#include "war/play/timeline.hpp"
#include "war/rules/registry.hpp"

namespace war {
namespace {

template <class Work>
double seconds_for(Work work) {
  const auto began = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>{std::chrono::steady_clock::now() - began}.count();
}

void against_baseline(benchmark::State& state, const Rules& rules, Path path, std::int64_t disabled_targets) {
  constexpr int baseline_games = 512;
  hwy::DisableTargets(disabled_targets);
  std::mt19937_64 random{1};  // NOLINT(bugprone-random-generator-seed): every run is to play the same games
  std::vector<GameRow> rows(path == Path::engine ? 512 : 4096);
  DealNumber deal{1};
  double ours = 0;
  double theirs = 0;
  double our_rounds = 0;
  double their_rounds = 0;
  while (state.KeepRunning()) {
    theirs += seconds_for([&] {
      for (int game = 0; game < baseline_games; ++game)
        their_rounds += baseline::play(rules.settings(), random);
    });
    ours += seconds_for([&] { play_batch(rules, Start{deal}, default_max_rounds, rows, path); });
    for (const GameRow& row : rows) our_rounds += row.rounds;
    deal = deal + rows.size();
  }
  hwy::DisableTargets(0);
  const auto our_games = static_cast<double>(state.iterations() * rows.size());
  const auto their_games = static_cast<double>(state.iterations() * baseline_games);
  state.counters["games/s"] = our_games / ours;
  state.counters["baseline/s"] = their_games / theirs;
  state.counters["ratio"] = our_games / ours / (their_games / theirs);
  // Close to 1 if the two really play the same game.
  state.counters["length_ratio"] = our_rounds / our_games / (their_rounds / their_games);
}

void over_threads(benchmark::State& state, const Rules& rules) {
  SimulationPlan plan{rules, Start{DealNumber{1}}, 1'000'000};
  double alone = 0;
  double together = 0;
  while (state.KeepRunning()) {
    plan.threads = 1;
    alone += seconds_for([&] { benchmark::DoNotOptimize(simulate(plan)); });
    plan.threads = static_cast<int>(state.range(0));
    together += seconds_for([&] { benchmark::DoNotOptimize(simulate(plan)); });
  }
  state.counters["games/s"] = static_cast<double>(state.iterations() * plan.games) / together;
  state.counters["ratio"] = alone / together;
}

/// The costliest history there is: four seats, four decks, and a loop scout in every bookmark.
void looking_back(benchmark::State& state, const Rules& classic) {
  constexpr int rounds = 100'000;
  const Rules rules = classic.with({.war_down = 0, .pickup = Pickup::seat_order, .decks = 4});
  Start start{DealNumber{1}, most_seats};
  while (Game{rules, start}.play_out(rounds).rounds < rounds) start = start.with_deal(start.deal() + 1);

  const auto heap = [] { return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd); };
  const double heap_before = heap();
  Timeline timeline{rules, start};
  while (timeline.furthest().rounds < rounds) timeline.advance();
  state.counters["history_MB"] = (heap() - heap_before) / 1e6;

  RandomStream random;
  std::vector<double> jumps;
  while (state.KeepRunning())
    jumps.push_back(seconds_for([&] { timeline.go_to({static_cast<int>(random.below(rounds)), 0}); }));
  state.counters["slowest_jump/frame"] = std::ranges::max(jumps) * 60;
}

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  const Registry registry = built_in_variants();
  const Rules classic{registry.match("classic")};
  const auto add = [](const std::string& name, const auto&... arguments) {
    return benchmark::RegisterBenchmark(name.c_str(), arguments...)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
  };
  // The baseline plays none of the later settings.
  for (const auto& variant : registry.variants()) {
    const Path path = quickest_path(Rules{variant}, Start{DealNumber{1}}, 1'000'000);
    if (path != Path::engine)
      add("variant/" + variant->id().text(), against_baseline, Rules{variant}, path, 0);
  }
  add("path/engine", against_baseline, classic, Path::engine, 0);
  add("path/scalar", against_baseline, classic, Path::scalar, 0);
  add("path/without-avx512", against_baseline, classic, Path::vector, HWY_AVX2 - 1);
  add("threads", over_threads, classic)
      ->RangeMultiplier(2)
      ->Range(2, std::max(2U, std::thread::hardware_concurrency()));
  add("looking_back", looking_back, classic);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

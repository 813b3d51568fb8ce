// How long each dialog takes to open, for a usual family and for one with ten times as much of everything.
#include <benchmark/benchmark.h>

#include <thread>

#include "app/app.hpp"
#include "app/core/disk_store.hpp"
#include "app/core/thread_jobs.hpp"
#include "app/game/new_games.hpp"
#include "support/helpers.hpp"

namespace war {
namespace {

using Clock = std::chrono::steady_clock;

struct Times {
  double to_open = 0;
  double to_finish = 0;  // until nothing in it is still being worked out
};

class Family {
 public:
  /// For each of its `size`, it has 4 players, 500 finished games, 3 unfinished ones and 3 house rules.
  explicit Family(int size) {
    AppContext& context = app_.context();
    const Rules classic = test::rules_of("classic");
    std::vector<Player> players;
    players.reserve(std::size_t{4} * size);
    for (int number = 0; number < 4 * size; ++number)
      players.push_back(context.household.add(Name{"Player " + std::to_string(number)}));
    const auto match = [&](int number) {
      return new_match(classic, Start{DealNumber{} + number},
                       {players[number % players.size()], players[(number + 1) % players.size()]});
    };
    for (int number = 0; number < 500 * size; ++number) {
      Match finished = match(number);
      finished.play_until([](const Game& /*game*/) { return false; });
      static_cast<void>(context.household.count(finished));
    }
    for (int number = 0; number < 3 * size; ++number) {
      context.house_rules.put(
          classic.with({.war_down = number % 10}).named(Name{"Rules " + std::to_string(number)}));
      app_.saved_games().start(match(number));
      app_.execute({Action::round});
    }
  }

  Times time(Action action) {
    const Time began = Clock::now();
    const auto so_far = [&] { return Seconds{Clock::now() - began}.count(); };
    app_.execute({action});
    bool is_working = app_.screen().form.value().working;
    Times times{so_far()};
    for (; is_working; is_working = app_.screen().form.value().working) {
      std::this_thread::sleep_for(std::chrono::milliseconds{2});
      app_.tick(Clock::now());
    }
    times.to_finish = so_far();
    app_.execute({Action::escape});
    return times;
  }

 private:
  test::Scratch folder_;
  Registry registry_ = built_in_variants();
  os::Disk disk_;
  DiskStore store_{disk_};
  DiskDocuments documents_{disk_};
  ThreadJobs jobs_;
  App app_{{{folder_.path(), folder_ / "data", folder_ / "config"}, registry_, store_, documents_, jobs_},
           {},
           Clock::now()};
};

void open_dialog(benchmark::State& state, Action action, Family* usual, Family* large) {
  std::array<Times, 2> sums;
  while (state.KeepRunning()) {
    for (std::size_t which = 0; Family* const family : {usual, large}) {
      const Times times = family->time(action);
      sums.at(which).to_open += times.to_open;
      sums.at(which++).to_finish += times.to_finish;
    }
  }
  const double to_milliseconds = 1000 / static_cast<double>(state.iterations());
  state.counters["open_ms"] = sums[0].to_open * to_milliseconds;
  state.counters["open_ratio"] = sums[1].to_open / sums[0].to_open;
  state.counters["finish_ms"] = sums[0].to_finish * to_milliseconds;
  state.counters["finish_ratio"] = sums[1].to_finish / sums[0].to_finish;
}

}  // namespace
}  // namespace war

int main(int argc, char** argv) {
  using namespace war;
  Family usual{1};
  Family large{10};
  for (const Action action : {Action::new_game, Action::open, Action::players, Action::house_rules,
                              Action::odds, Action::backup, Action::ladder, Action::calendar, Action::lesson,
                              Action::classroom, Action::preferences, Action::how_to_play})
    benchmark::RegisterBenchmark(std::string{info_of(action).id}.c_str(), open_dialog, action, &usual, &large)
        ->Iterations(5)
        ->Unit(benchmark::kMillisecond)
        ->UseRealTime();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

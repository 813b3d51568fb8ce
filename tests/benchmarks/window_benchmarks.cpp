// What the window costs, beside a bare ImGui window in the same run. Run it under xvfb-run.
#include <benchmark/benchmark.h>

#include <fstream>

#include "app/app.hpp"
#include "app/core/disk_store.hpp"
#include "app/core/thread_jobs.hpp"
#include "desktop/war_window.hpp"
#include "systems/desktop/desktop_window.hpp"
#include "systems/desktop/glfw.hpp"
#include "systems/desktop/openal_speaker.hpp"
#include "systems/desktop/system.hpp"
#include "window/main_window.hpp"

namespace war::test {
namespace {

using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point began) { return Seconds{Clock::now() - began}.count(); }

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

double megabytes_of(const Process& process, const std::string& field) {
  const std::string status = read_bytes("/proc/" + std::to_string(process.id()) + "/status");
  return std::stod(status.substr(status.find(field + ":") + field.size() + 1)) / 1024;
}

double processor_seconds_of(const Process& process) {
  double nanoseconds = 0;
  for (const auto& thread : files_in("/proc/" + std::to_string(process.id()) + "/task"))
    nanoseconds += std::stod(read_bytes(thread / "schedstat"));
  return nanoseconds / 1e9;
}

/// From starting the program until its picture is on the screen.
double first_frame_of(const std::string& program, const Home& home) {
  const auto began = Clock::now();
  DrivenWindow window{{program}, home.environment()};
  window.wait_until_drawn();
  return seconds_since(began);
}

void first_frame(benchmark::State& state) {
  const Home home;
  std::vector<double> ours;
  std::vector<double> bare;
  while (state.KeepRunning()) {
    bare.push_back(first_frame_of(WAR_BARE_PROGRAM, home));
    ours.push_back(first_frame_of(war_program(), home));
  }
  state.counters["war_ms"] = 1000 * median_of(ours);
  state.counters["bare_ms"] = 1000 * median_of(bare);
  state.counters["ratio"] = median_of(ours) / median_of(bare);
}

/// After some play with sound, so that every page of the atlas and the audio device have been loaded.
void memory_and_rest(benchmark::State& state) {
  constexpr std::chrono::seconds until_all_is_still{9};  // the hint comes after six
  constexpr std::chrono::seconds watched{5};
  while (state.KeepRunning()) {
    const Home home{"speed = \"normal\"\nreduced_motion = false\n"};
    DrivenWindow bare{{WAR_BARE_PROGRAM}, home.environment()};
    bare.wait_until_drawn();
    WarWindow window{home, {"--deal", "42"}};
    window.press("w space space Right");
    const auto watch = [&](const std::string& name) {
      std::this_thread::sleep_for(until_all_is_still);
      const double before = processor_seconds_of(window.process());
      state.counters[name + "_frames"] = window.frames_drawn_in(watched);
      state.counters[name + "_core_%"] =
          100 * (processor_seconds_of(window.process()) - before) / Seconds{watched}.count();
    };
    watch("still");
    state.counters["extra_MB"] =
        megabytes_of(window.process(), "VmRSS") - megabytes_of(bare.process(), "VmRSS");
    state.counters["extra_peak_MB"] =
        megabytes_of(window.process(), "VmHWM") - megabytes_of(bare.process(), "VmHWM");
    window.press("a");
    state.counters["autoplay_frames"] = window.frames_drawn_in(watched);
    window.minimise();
    watch("minimised");
  }
}

/// Every frame is of a war or its spoils, at a table of four with the log open.
void build_frame(benchmark::State& state) {
  const Scratch scratch;
  const Registry registry = built_in_variants();
  const os::Disk disk;
  const Glfw glfw;
  DiskStore store{disk};
  DiskDocuments documents{disk};
  ThreadJobs jobs;
  Time now = Clock::now();
  App app{{{scratch.path(), scratch / "data", scratch / "config"}, registry, store, documents, jobs},
          ChosenGame{rules_of("addition", "decks=4"), Start{DealNumber{1}, most_seats}, {{}, {}, {}, {}}},
          now};
  app.context().preferences.show_log = app.context().preferences.muted = true;
  const std::unique_ptr<FontSource> fonts = system_fonts();
  DesktopWindow surface{app.context().preferences, {}};
  OpenAlSpeaker speaker;
  const std::unique_ptr<Graphics> graphics = opengl_graphics();
  MainWindow window{app, {surface, *graphics, *fonts, speaker}, jobs, start_decoding(Png::backs, jobs)};
  for (int round = 0; round < 200; ++round) app.execute({Action::round});
  std::vector<double> times;
  while (state.KeepRunning()) {
    // A tie is given a second, and its war three.
    if (times.size() % 240 == 0) app.execute({Action::to_war});
    if (times.size() % 240 == 60) app.execute({Action::battle});
    now += Seconds{1.0 / 60};
    const auto began = Clock::now();
    window.build_frame(now);
    times.push_back(seconds_since(began));
  }
  std::ranges::sort(times);
  state.counters["median_ms"] = 1000 * median_of(times);
  state.counters["p99_ms"] = 1000 * times[times.size() * 99 / 100];
}

void first_odds(benchmark::State& state) {
  const Registry registry = built_in_variants();
  std::vector<double> times;
  while (state.KeepRunning()) {
    for (const auto& variant : registry.variants()) {
      for (const int seats : {fewest_seats, most_seats}) {
        const auto began = Clock::now();
        ThreadJobs jobs;
        LengthEstimate estimate{jobs};
        estimate.ask({{Rules{variant}}, Start{DealNumber{}, seats}, 100'000});
        while (estimate.tally().totals().games < 100) std::this_thread::yield();
        times.push_back(seconds_since(began));
      }
    }
  }
  state.counters["slowest_100_games_ms"] = 1000 * std::ranges::max(times);
}

}  // namespace
}  // namespace war::test

int main(int argc, char** argv) {
  using namespace war::test;
  const auto add = [](const char* name, void (*run)(benchmark::State&), int iterations) {
    benchmark::RegisterBenchmark(name, run)->Iterations(iterations)->Unit(benchmark::kMillisecond);
  };
  add("first_frame", first_frame, 15);
  add("memory_and_rest", memory_and_rest, 1);
  add("build_frame", build_frame, 4000);
  add("first_odds", first_odds, 3);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}

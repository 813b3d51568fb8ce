#include <fmt/format.h>

#include <atomic>
#include <fstream>
#include <future>

#include "os/process.hpp"
#include "os/terminal.hpp"
#include "terminal/commands.hpp"
#include "terminal/json_report.hpp"
#include "terminal/text_report.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

class CsvFile {
 public:
  explicit CsvFile(std::filesystem::path path) : path_(std::move(path)), file_(path_, std::ios::binary) {
    write("deal,outcome,winner,rounds,wars\n");
  }

  void add(DealNumber first, std::span<const GameRow> rows) {
    std::string lines;
    DealNumber deal = first;
    for (const GameRow& row : rows) {
      lines.append(to_string(deal)).append(",").append(to_string(row.outcome)).append(",");
      if (row.winner) lines.append(std::to_string(number_of(*row.winner)));
      lines.append(",")
          .append(std::to_string(row.rounds))
          .append(",")
          .append(std::to_string(row.wars))
          .append("\n");
      deal = deal + 1;
    }
    write(lines);
  }

 private:
  void write(std::string_view lines) {
    if (file_ << lines << std::flush) return;
    throw Error(
        fmt::format("{}: cannot write the file: {}", path_.string(), std::generic_category().message(errno)),
        Fault::system);
  }

  std::filesystem::path path_;
  std::ofstream file_;
};

/// A line on stderr that rewrites itself, if stderr is a terminal and the run is long enough to need one.
class ProgressLine {
 public:
  explicit ProgressLine(std::uint64_t games) : games_(games) {}
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (shown_at_ != began_) os::write_error("\r" + std::string(width_, ' ') + "\r");
  }

  void show(std::uint64_t done) {
    const auto now = Clock::now();
    if (!on_terminal_ || done == 0 || now - shown_at_ < std::chrono::milliseconds{200}) return;
    shown_at_ = now;
    const double share = static_cast<double>(done) / static_cast<double>(games_);
    const auto left = std::llround(std::chrono::duration<double>{now - began_}.count() * (1 - share) / share);
    const std::string line = fmt::format("{:.0f}%: {} of {} games, {}:{:02} left", 100 * share,
                                         with_commas(done), with_commas(games_), left / 60, left % 60);
    // Spaces rub out the last one, since not every console takes escape codes.
    width_ = std::max(width_, line.size());
    os::write_error(fmt::format("\r{:<{}}", line, width_));
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::uint64_t games_;
  bool on_terminal_ = os::is_terminal(stderr);
  Clock::time_point began_ = Clock::now();
  Clock::time_point shown_at_ = began_;
  std::size_t width_ = 0;
};

Tally simulate_until_interrupted(const SimulationPlan& plan, std::optional<CsvFile>& csv) {
  os::InterruptWatch interrupt;
  ProgressLine progress{plan.games};
  std::stop_source stop;
  std::atomic<std::uint64_t> done = 0;
  auto running = std::async(std::launch::async, [&] {
    return simulate(plan, stop.get_token(),
                    [&](DealNumber first, std::span<const GameRow> rows, const Tally& so_far) {
                      if (csv) csv->add(first, rows);
                      done = so_far.totals().games;
                    });
  });
  while (running.wait_for(std::chrono::milliseconds{20}) != std::future_status::ready) {
    if (interrupt.wait({})) stop.request_stop();
    progress.show(done);
  }
  return running.get();
}

}  // namespace

void run(const SimulateRequest& request, const Registry& registry, Output& output) {
  const ChosenGame chosen = choose_and_check_game(request.game, registry, DealNumber{1});
  const int cores = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
  SimulationPlan plan{chosen.rules, chosen.start, request.games, request.max_rounds,
                      request.threads.value_or(cores)};
  if (request.shuffle_hands) plan.hand_order = HandOrder::shuffled;
  for (const Chooser chooser : chosen.choosers) {
    if (!chooser.level)
      throw UsageError("--player: a simulation has no person; choose a level, such as easy or expert");
    plan.levels.push_back(*chooser.level);
  }
  as_usage("--games", [&] { check_range(plan.first.deal(), plan.games); });

  std::optional<CsvFile> csv;
  if (request.csv) csv.emplace(*request.csv);
  const Tally tally = simulate_until_interrupted(plan, csv);
  output.write(request.json ? json::simulation(plan, tally) : text::simulation(plan, chosen.names, tally));
}

}  // namespace war

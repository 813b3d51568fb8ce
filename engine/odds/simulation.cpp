#include "war/odds/simulation.hpp"

#include <condition_variable>
#include <limits>
#include <mutex>
#include <thread>

#include "war/error.hpp"

namespace war {
namespace {

class Simulation {
 public:
  Simulation(const SimulationPlan& plan, const BlockListener& listener) : plan_(plan), listener_(listener) {}

  Tally run(const std::stop_token& stop) {
    const std::stop_callback pass_on{stop, [this] { stop_.request_stop(); }};
    {
      std::vector<std::jthread> helpers;
      for (int thread = 1; thread < plan_.threads; ++thread) helpers.emplace_back([this] { work(); });
      work();
    }
    if (failure_) std::rethrow_exception(failure_);
    return std::move(tally_);
  }

 private:
  void work() {
    try {
      while (play_block()) {
      }
    } catch (...) {
      stop_.request_stop();
      const std::scoped_lock lock{mutex_};
      failure_ = std::current_exception();
    }
  }

  bool play_block() {
    std::unique_lock lock{mutex_};
    // One slow block must not let the others pile up behind it.
    room_.wait(lock, stop_.get_token(),
               [this] { return std::ssize(finished_) < std::ptrdiff_t{4} * std::max(plan_.threads, 1); });
    if (stop_.stop_requested() || handed_out_ == plan_.games) return false;
    const std::uint64_t offset = handed_out_;
    const std::uint64_t size = std::min(block_size(), plan_.games - offset);
    handed_out_ += size;
    lock.unlock();

    std::vector<GameRow> rows(static_cast<std::size_t>(size));
    const Start first = plan_.first.with_deal(plan_.first.deal() + offset);
    if (!play_batch(plan_.rules, first, plan_.max_rounds, rows, path_, stop_.get_token(), plan_.levels,
                    plan_.hand_order))
      return false;

    lock.lock();
    finished_.emplace(offset, std::move(rows));
    tally_finished_blocks();
    return true;
  }

  /// Small at first, for a quick first answer; then about two million rounds, or far fewer if cards are
  /// chosen.
  [[nodiscard]] std::uint64_t block_size() const {
    const std::uint64_t games = tally_.totals().games;
    const std::uint64_t rounds = has_hands(plan_.rules.settings()) ? 200 : 2'000'000;
    const std::uint64_t affordable = rounds / (1 + rounds_played_ / std::max<std::uint64_t>(games, 1));
    return std::clamp<std::uint64_t>(std::min(games, affordable), 1, 4096);
  }

  void tally_finished_blocks() {
    while (const auto block = finished_.extract(tally_.totals().games)) {
      const DealNumber first = plan_.first.deal() + block.key();
      const std::vector<GameRow>& rows = block.mapped();
      for (std::size_t game = 0; game < rows.size(); ++game) {
        tally_.add(first + game, rows[game]);
        rounds_played_ += rows[game].rounds;
      }
      if (listener_) listener_(first, rows, tally_);
    }
    room_.notify_all();
  }

  const SimulationPlan& plan_;
  const BlockListener& listener_;
  Path path_ = quickest_path(plan_.rules, plan_.first, plan_.games);
  std::stop_source stop_;
  std::mutex mutex_;
  std::condition_variable_any room_;
  std::uint64_t handed_out_ = 0;
  std::uint64_t rounds_played_ = 0;
  std::map<std::uint64_t, std::vector<GameRow>> finished_;  // waiting for an earlier block
  Tally tally_;
  std::exception_ptr failure_;
};

}  // namespace

void check_range(DealNumber first, std::uint64_t games) {
  constexpr std::uint64_t last = std::numeric_limits<std::uint64_t>::max();
  if (games > 0 && games - 1 > last - static_cast<std::uint64_t>(first)) {
    throw Error(tr("that many games run past the last deal, {last}", last));
  }
}

Tally simulate(const SimulationPlan& plan, const std::stop_token& stop, const BlockListener& listener) {
  check_range(plan.first.deal(), plan.games);
  return Simulation{plan, listener}.run(stop);
}

}  // namespace war

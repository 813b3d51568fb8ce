#include "app/odds/estimates.hpp"

#include "war/odds/simulation.hpp"

namespace war {
namespace {

/// Publishes each time that the games have grown by a quarter: often at first, when the figures still move.
void estimate(const SimulationPlan& plan, const std::stop_token& cancelled,
              const std::function<void(const Tally&)>& publish) {
  const std::uint64_t affordable_rounds = plan.games * 1000;
  std::stop_source stop;
  const std::stop_callback pass_on{cancelled, [&] { stop.request_stop(); }};
  std::uint64_t rounds = 0;
  std::uint64_t published = 0;
  publish(
      simulate(plan, stop.get_token(), [&](DealNumber, std::span<const GameRow> rows, const Tally& so_far) {
        for (const GameRow& row : rows) rounds += row.rounds;
        if (rounds > affordable_rounds) stop.request_stop();
        if (so_far.totals().games <= published + published / 4) return;
        published = so_far.totals().games;
        publish(so_far);
      }));
}

}  // namespace

void LengthEstimate::ask(const OddsQuestion& question) {
  if (question == question_) return;
  question_ = question;
  job_.start([question](const std::stop_token& stop, const auto& publish) {
    std::vector<Tally> tallies(question.rules.size());
    // A quick pass first, so that the last rules need not wait for all the others.
    for (const std::uint64_t games : {std::min<std::uint64_t>(100, question.games), question.games}) {
      for (std::size_t at = 0; at < tallies.size() && !stop.stop_requested(); ++at) {
        estimate({question.rules[at], question.start.with_deal(DealNumber{1}), games}, stop,
                 [&](const Tally& tally) {
                   if (tally.totals().games <= tallies[at].totals().games) return;
                   tallies[at] = tally;
                   publish(tallies);
                 });
      }
    }
  });
}

Tally LengthEstimate::tally(std::size_t index) const {
  const auto tallies = job_.answer();
  return index < tallies->size() ? (*tallies)[index] : Tally{};
}

void ChanceMeter::watch(const Game& game) {
  if (position_ == game.position()) return;
  position_ = game.position();
  job_.start([game](const std::stop_token& stop, const auto& publish) {
    constexpr int trials = 1600;
    Chances chances;
    for (int next_answer = 100; chances.trials < trials && !stop.stop_requested();) {
      add_trial(chances, game.referee(), game.position());
      if (chances.trials < next_answer) continue;
      publish(chances);
      next_answer *= 4;
    }
  });
}

void ChanceMeter::switch_off() {
  position_.reset();
  job_.clear();
}

}  // namespace war

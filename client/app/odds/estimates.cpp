#include "app/odds/estimates.hpp"

#include "war/odds/sliced_simulation.hpp"

namespace war {
namespace {

class OddsJob {
 public:
  explicit OddsJob(const OddsQuestion& question)
      : games_(question.games), is_steady_(question.is_steady), tallies_(question.rules.size()) {
    // Choosing cards is slow, and a game with hands that has gone on this long seldom ends at all.
    for (const Rules& rules : question.rules) {
      const bool chosen = has_hands(rules.settings());
      runs_.emplace_back(SimulationPlan{rules, question.start.with_deal(DealNumber{1}), games_,
                                        chosen ? 2000 : default_max_rounds});
      rounds_per_game_.push_back(chosen ? 5 : 1000);
    }
  }

  Slice operator()(const BackgroundJob<std::vector<Tally>>::Publish& publish) {
    // A quick pass first, so that the last rules need not wait for all the others.
    for (const std::uint64_t games : {is_steady_ ? games_ : std::min<std::uint64_t>(100, games_), games_}) {
      const auto has_enough = [&](const SlicedSimulation& run) {
        return run.tally().totals().games >= games ||
               run.rounds() > games * rounds_per_game_[&run - runs_.data()];
      };
      const auto run = std::ranges::find_if_not(runs_, has_enough);
      if (run == runs_.end()) continue;
      run->play_slice();
      // Each time that the games have grown by a quarter: often at first, when the figures still move.
      Tally& published = tallies_[run - runs_.begin()];
      const bool has_grown = run->tally().totals().games > published.totals().games * 5 / 4;
      if (!has_enough(*run) && (is_steady_ || !has_grown)) return Slice::more;
      published = run->tally();
      publish(tallies_);
      return Slice::progress;
    }
    return Slice::last;
  }

 private:
  std::uint64_t games_;
  bool is_steady_;
  std::vector<SlicedSimulation> runs_;
  std::vector<std::uint64_t> rounds_per_game_;  // The most that each game may play.
  std::vector<Tally> tallies_;
};

}  // namespace

void LengthEstimate::ask(const OddsQuestion& question) {
  if (question == question_) return;
  question_ = question;
  job_.start(OddsJob{question});
}

void LengthEstimate::ask_afresh(const OddsQuestion& question) {
  if (question != question_) job_.clear();
  ask(question);
}

Tally LengthEstimate::tally(std::size_t index) const {
  const auto tallies = job_.answer();
  return index < tallies->size() ? (*tallies)[index] : Tally{};
}

void ChanceMeter::watch(const Game& game) {
  if (const auto* const last = std::get_if<Position>(&watched_); last != nullptr && *last == game.position())
    return;
  watched_ = game.position();
  start([game](Chances& chances) { add_trial(chances, game.referee(), game.position()); });
}

void ChanceMeter::watch(const View& view) {
  if (const auto* const last = std::get_if<View>(&watched_); last != nullptr && *last == view) return;
  watched_ = view;
  start([view](Chances& chances) { add_trial(chances, view); });
}

void ChanceMeter::start(const std::function<void(Chances&)>& add_one) {
  job_.start([add_one, chances = Chances{}, next_answer = 100](const auto& publish) mutable {
    constexpr int trials = 1600;
    add_one(chances);
    if (chances.trials < next_answer) return Slice::more;
    publish(chances);
    next_answer *= 4;
    return chances.trials < trials ? Slice::progress : Slice::last;
  });
}

void ChanceMeter::switch_off() {
  watched_ = {};
  job_.clear();
}

}  // namespace war

#include "net/server/thinkers.hpp"

namespace war {

void Thinkers::start(const std::shared_ptr<Job>& job) {
  queue_.push(job->address, job);
  hand_out();
}

Thinkers::Progress Thinkers::think_a_little(Thought& thought) {
  constexpr int steps = 3;
  try {
    std::optional<Card> card;
    for (int step = 0; step < steps && !card; ++step) card = thought.think();
    return {card};
  } catch (const std::exception&) {
    return {std::nullopt, true};
  }
}

void Thinkers::hand_out() {
  while (at_work_ < sender_.background_threads()) {
    const std::optional<std::weak_ptr<Job>> next = queue_.pop();
    if (!next) return;
    const std::shared_ptr<Job> job = next->lock();
    if (!job) continue;
    ++at_work_;
    sender_.run_in_background([this, wanted = *next, thought = job->thought] {
      return [this, wanted, progress = think_a_little(*thought)] { take_back(wanted.lock(), progress); };
    });
  }
}

void Thinkers::take_back(const std::shared_ptr<Job>& job, const Progress& progress) {
  --at_work_;
  if (job && (progress.card || progress.has_failed)) {
    job->done(progress.card);
  } else if (job) {
    queue_.push(job->address, job);
  }
  hand_out();
}

}  // namespace war

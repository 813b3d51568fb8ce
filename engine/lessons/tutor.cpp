#include "war/lessons/tutor.hpp"

#include <algorithm>

namespace war {
namespace {

// A new fact waits while there are this many missed ones, or this many that are not yet known.
constexpr int most_missed_at_once = 3;
constexpr int most_learned_at_once = 7;
/// One question in so many goes over a known fact that has long been left alone.
constexpr int review_every = 8;

/// `since` is how many questions have come after it.
int urgency_of_seen(const FactHistory& history, int since, bool reviews) {
  if (since == 0) return -100;
  if (history.last[0] == Attempt::missed) return since >= 2 ? 110 + std::min(since, 20) : 0;
  if (grasp_of(history) == Grasp::known) return std::min(since, 200) / 5 + (reviews && since > 40 ? 65 : 0);
  const int rest = history.last[0] == Attempt::slow ? 4 : 6;
  return since >= rest ? 80 + std::min(since, 15) : 3 * since;
}

}  // namespace

std::vector<Offer> rank_facts(std::span<const Fact> facts, const Knowledge& knowledge, RandomStream& random) {
  std::vector<FactHistory> histories;
  histories.reserve(facts.size());
  for (const Fact& fact : facts) histories.push_back(knowledge.history_of(fact));
  const auto missed = std::ranges::count_if(
      histories, [](const FactHistory& history) { return history.last[0] == Attempt::missed; });
  const bool has_room = missed < most_missed_at_once &&
                        std::ranges::count(histories, Grasp::learning, grasp_of) < most_learned_at_once;
  const bool reviews = knowledge.answers() % review_every == 0;

  std::vector<Offer> offers;
  offers.reserve(facts.size());
  int next_new = has_room ? 60 : -20;
  for (const FactHistory& history : histories) {
    const bool is_new = grasp_of(history) == Grasp::unseen;
    const int urgency = is_new ? std::exchange(next_new, next_new - 5)
                               : urgency_of_seen(history, knowledge.answers() - history.asked_as, reviews);
    // A little chance keeps the answers from being learned as a sequence.
    offers.push_back({facts[offers.size()], urgency + static_cast<int>(random.below(8))});
  }
  std::ranges::sort(offers, [](const Offer& one, const Offer& two) {
    return std::tie(two.urgency, one.fact) < std::tie(one.urgency, two.fact);
  });
  return offers;
}

}  // namespace war

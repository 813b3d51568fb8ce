#include "maths/coach.hpp"

#include <algorithm>
#include <set>

#include "maths/level_path.hpp"

namespace war {
namespace {

/// How urgent each kind of fact is. Within a kind, waiting and chance add up to about twenty.
namespace urgency {
constexpr int comfort = 200;  // one that was right, after two misses in a row
constexpr int missed = 130;
constexpr int from_another_level = 105;
constexpr int being_learned = 80;
constexpr int due = 70;
constexpr int fresh = 60;
constexpr int must_wait = -20;
constexpr int just_asked = -100;
}  // namespace urgency

// A new fact waits while there are this many missed ones, or this many that are being learned.
constexpr int room_for_missed = 3;
constexpr int room_for_learning = 7;
constexpr int other_levels_every = 5;
constexpr int rights_before_step_up = 4;

/// Missed twice running today. It is left for longer, and makes room for others meanwhile.
bool is_resting(const FactMemory& fact, const Memory& memory) {
  constexpr int rest = 10;
  return fact.last[0] == Attempt::missed && fact.last[1] == Attempt::missed &&
         fact.asked_on == memory.today() && memory.answers() - fact.asked_as < rest;
}

int urgency_of(const FactMemory& fact, const Memory& memory) {
  const int since = memory.answers() - fact.asked_as;
  const Attempt last = fact.last[0];
  if (since == 0) return urgency::just_asked;
  if (last == Attempt::missed)
    return since < 2 || is_resting(fact, memory) ? urgency::must_wait + since
                                                 : urgency::missed + std::min(since, 20);
  if (memory.run_of(false) >= 2) return urgency::comfort + std::min(since, 20);
  if (mastery_of(fact) >= Mastery::nearly)
    return (fact.due <= memory.today() ? urgency::due : 0) + std::min(since, 100) / 10;
  return since >= (last == Attempt::slow ? 4 : 6) ? urgency::being_learned + std::min(since, 15) : 3 * since;
}

std::vector<Offer> offers_among(std::span<const Fact> facts, const Memory& memory) {
  int missed = 0;
  int learning = 0;
  for (const Fact& fact : facts) {
    const FactMemory own = memory.of(fact);
    missed += mastery_of(own) == Mastery::missed && !is_resting(own, memory) ? 1 : 0;
    learning += mastery_of(own) == Mastery::learning ? 1 : 0;
  }
  int next_new = missed < room_for_missed && missed + learning < room_for_learning ? urgency::fresh : -1;
  std::vector<Offer> offers;
  offers.reserve(facts.size() + 1);
  for (const Fact& fact : facts) {
    const FactMemory own = memory.of(fact);
    offers.push_back({fact, mastery_of(own) == Mastery::unseen ? std::exchange(next_new, next_new - 5)
                                                               : urgency_of(own, memory)});
  }
  return offers;
}

/// A game with questions has sums that no lesson asks, and another pupil's link may have brought harder ones.
std::optional<Fact> due_from_before(const MathsLevel& level, const Memory& memory) {
  const std::vector<Fact> due = memory.due();
  if (due.empty()) return std::nullopt;
  std::set<Fact> earlier;
  for (const MathsLevel& step : level_path_through(level)) {
    if (step == level) break;
    for (Fact& fact : step.facts()) earlier.insert(std::move(fact));
  }
  for (const Fact& fact : level.facts()) earlier.erase(fact);
  const auto found = std::ranges::find_if(due, [&](const Fact& fact) { return earlier.contains(fact); });
  return found == due.end() ? std::nullopt : std::optional{*found};
}

/// So many misses are more than bad luck, however well the level went before.
bool has_lost_hold_of(const MathsLevel& level, const Memory& memory) {
  constexpr int answers_looked_at = 9;
  return memory.misses_in(level, answers_looked_at) >= answers_looked_at - 1;
}

/// Such a pupil's short run of misses is bad luck.
bool has_most_of(const MathsLevel& level, const Memory& memory) {
  const std::vector<Fact> facts = facts_new_in(level);
  return 2 * memory.count_in(facts, Mastery::nearly) > std::ssize(facts);
}

/// From `level` down to the pupil's footing. Whatever leans on a level that is too hard is too hard as well.
std::vector<MathsLevel> way_down(const MathsLevel& level, const Memory& memory) {
  std::vector<MathsLevel> levels{level};
  const bool is_lost = has_lost_hold_of(level, memory);
  if (has_most_of(level, memory) && !is_lost) return levels;
  while (const std::optional<MathsLevel> easier = easier_than(levels.back())) levels.push_back(*easier);
  while (levels.size() > 1 &&
         !memory.is_too_hard(levels.rbegin()[1],
                             levels.size() > 2 || is_lost ? Misses::any : Misses::after_being_shown))
    levels.pop_back();
  return levels;
}

}  // namespace

MathsLevel effective_level(const MathsLevel& level, const Memory& memory) {
  return way_down(level, memory).back();
}

std::vector<Offer> facts_to_offer(const MathsLevel& level, const Memory& memory, RandomStream& random) {
  const std::vector<MathsLevel> levels = way_down(level, memory);
  const bool steps_up = levels.size() > 1 && memory.run_of(true) >= rights_before_step_up;
  std::vector<Offer> offers =
      offers_among(steps_up ? facts_new_in(levels.rbegin()[1]) : levels.back().facts(), memory);
  if (!steps_up && memory.answers() % other_levels_every == 0) {
    if (const std::optional<Fact> fact = due_from_before(levels.back(), memory))
      offers.push_back({*fact, urgency::from_another_level});
  }
  // A little chance keeps the answers from being learned as a sequence.
  for (Offer& offer : offers) offer.urgency += static_cast<int>(random.below(8));
  return offers;
}

}  // namespace war

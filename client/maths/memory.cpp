#include "maths/memory.hpp"

#include <algorithm>
#include <bitset>

#include "maths/level_path.hpp"

namespace war {
namespace {

constexpr std::chrono::days longest_gap{64};
/// How far back a level is found too hard.
constexpr std::size_t outcomes_kept = 200;

Attempt attempt_for(bool right, std::chrono::milliseconds time, AnswerTime limit) {
  if (!right) return Attempt::missed;
  return limit > AnswerTime{} && time > limit ? Attempt::slow : Attempt::good;
}

void learn_from(FactMemory& memory, Attempt attempt, Day day) {
  constexpr std::chrono::days one_day{1};
  const bool is_first_today = memory.asked_on != day;
  memory.asked_on = day;
  std::array<Attempt, 3>& last = memory.last;
  last = {attempt, last[0], last[1]};
  if (attempt != Attempt::good || !memory.learned_on) {
    memory.gap = one_day;
    memory.due = day + one_day;
  } else if (is_first_today) {
    memory.has_lasted = true;
    if (day >= memory.due) memory.due = day + (memory.gap = std::min(2 * memory.gap, longest_gap));
  }
  if (attempt == Attempt::good && !memory.learned_on) memory.learned_on = day;
  // One miss may be a slip.
  if (attempt == Attempt::missed && (last[1] == attempt || last[2] == attempt)) {
    memory.learned_on.reset();
    memory.has_lasted = false;
  }
}

}  // namespace

Mastery mastery_of(const FactMemory& memory) {
  if (memory.last[0] == Attempt::none) return Mastery::unseen;
  const bool is_mostly_good = std::ranges::count(memory.last, Attempt::good) >= 2;
  if (is_mostly_good && memory.has_lasted) return Mastery::known;
  if (memory.last[0] == Attempt::missed) return Mastery::missed;
  return is_mostly_good ? Mastery::nearly : Mastery::learning;
}

Memory::Memory(const Workbook& workbook, AnswerTime limit, Day today)
    : limit_(limit), today_(today), memories_(workbook.facts().size()) {
  for (const Fact& fact : workbook.facts()) places_.emplace(fact, places_.size());
  const std::span misdated = workbook.misdated(today);
  const auto dated = std::span{workbook.entries()}.first(workbook.entries().size() - misdated.size());
  // In another zone it may be tomorrow.
  const auto day_for = [&](const Workbook::Entry& entry) { return std::min(day_of(entry.when), today); };
  for (const Workbook::Entry& entry : misdated)
    note({entry.fact, entry.right}, entry.time, day_for(workbook.entries().front()));
  latest_.clear();
  for (const Workbook::Entry& entry : dated) note({entry.fact, entry.right}, entry.time, day_for(entry));
}

FactMemory Memory::of(const Fact& fact) const {
  const auto found = places_.find(fact);
  return found == places_.end() ? FactMemory{} : memories_[found->second];
}

int Memory::count_in(std::span<const Fact> facts, Mastery least) const {
  return static_cast<int>(
      std::ranges::count_if(facts, [&](const Fact& fact) { return mastery(fact) >= least; }));
}

std::vector<bool> Memory::places_of(std::span<const Fact> facts) const {
  std::vector<bool> places(memories_.size());
  for (const Fact& fact : facts) {
    if (const auto found = places_.find(fact); found != places_.end()) places[found->second] = true;
  }
  return places;
}

std::optional<Milestone> Memory::cup_for(const MathsLevel& level) const {
  const std::vector<Fact> facts = level.facts();
  const std::vector<bool> belongs = places_of(facts);
  auto left = std::ssize(facts);
  for (const Change& change : changes_) {
    if (belongs[change.fact]) left += change.is_known ? -1 : 1;
    if (left == 0) return change.at;
  }
  return std::nullopt;
}

std::optional<MathsLevel> Memory::level_after(const MathsLevel& level) const {
  const auto is_done = [&](const MathsLevel& one) {
    const std::vector<Fact> facts = one.facts();
    return count_in(facts, Mastery::nearly) == std::ssize(facts);
  };
  if (!is_done(level)) return std::nullopt;
  const std::vector<MathsLevel> later = levels_after(level);
  const auto next = std::ranges::find_if_not(later, is_done);
  return next == later.end() ? std::nullopt : std::optional{*next};
}

std::vector<Fact> Memory::due() const {
  std::multimap<Day, Fact> by_day;
  for (const auto& [fact, place] : places_) {
    const FactMemory& memory = memories_[place];
    if (memory.due <= today_ && mastery_of(memory) >= Mastery::nearly) by_day.emplace(memory.due, fact);
  }
  return in_order_of_key(by_day);
}

int Memory::run_of(bool right) const {
  return static_cast<int>(std::ranges::find(latest_, !right, &Outcome::right) - latest_.begin());
}

int Memory::misses_in(const MathsLevel& level, int answers) const {
  const std::vector<bool> belongs = places_of(level.facts());
  int misses = 0;
  for (auto outcome = latest_.begin(); outcome != latest_.end() && answers > 0; ++outcome) {
    if (!belongs[outcome->fact]) continue;
    --answers;
    misses += outcome->right ? 0 : 1;
  }
  return misses;
}

bool Memory::is_too_hard(const MathsLevel& level, Misses counted) const {
  const std::vector<Fact> facts = facts_new_in(level);
  const std::vector<bool> belongs = places_of(facts);
  // A second try at a choice is right half the time, whatever has been learned.
  const bool can_be_guessed = is_choice(facts.front().skill());
  // Going back in time, whichever is met first stands.
  std::bitset<4> misses;
  int rights = 0;
  for (const Outcome& outcome : latest_) {
    if (!belongs[outcome.fact]) continue;
    if (counted == Misses::any || outcome.was_shown || can_be_guessed) (misses <<= 1).set(0, !outcome.right);
    rights = outcome.right ? rights + 1 : 0;
    if (misses.count() >= 3) return true;
    if (rights == 3) return false;
  }
  return false;
}

void Memory::note(const Fact& fact, bool right, std::chrono::milliseconds time) {
  const Outcome outcome{places_.try_emplace(fact, places_.size()).first->second, right};
  memories_.resize(places_.size());
  note(outcome, time, today_);
}

void Memory::note(Outcome outcome, std::chrono::milliseconds time, Day day) {
  FactMemory& memory = memories_[outcome.fact];
  const bool was_known = mastery_of(memory) == Mastery::known;
  outcome.was_shown = memory.asked_on == day && memory.last[0] == Attempt::missed;
  latest_.push_front(outcome);
  if (latest_.size() > outcomes_kept) latest_.pop_back();
  learn_from(memory, attempt_for(outcome.right, time, limit_), day);
  memory.asked_as = ++answers_;
  if (was_known != (mastery_of(memory) == Mastery::known))
    changes_.push_back({outcome.fact, !was_known, {day, answers_}});
}

}  // namespace war

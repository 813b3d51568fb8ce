#include "war/lessons/knowledge.hpp"

#include <algorithm>

namespace war {

Grasp grasp_of(const FactHistory& history) {
  if (history.last[0] == Attempt::none) return Grasp::unseen;
  return std::ranges::count(history.last, Attempt::good) >= 2 ? Grasp::known : Grasp::learning;
}

Knowledge::Knowledge(const Workbook& workbook, AnswerTime limit, std::optional<Day> today)
    : limit_(limit), answers_(static_cast<int>(workbook.entries().size())) {
  // From the latest back, and only until each fact has its three.
  std::vector<FactHistory> histories(workbook.facts().size());
  std::size_t unfilled = histories.size();
  const int misdated = today ? static_cast<int>(workbook.misdated(*today).size()) : 0;
  for (int number = answers_; number > 0 && unfilled > 0; --number) {
    const Workbook::Entry& entry =
        workbook.entries()[number > misdated ? number - misdated - 1 : answers_ - misdated + number - 1];
    FactHistory& history = histories[entry.fact];
    if (history.last.back() != Attempt::none) continue;
    *std::ranges::find(history.last, Attempt::none) = attempt_for(entry.right, entry.time, limit_);
    history.asked_as = std::max(history.asked_as, number);
    if (history.last.back() != Attempt::none) --unfilled;
  }
  for (std::size_t place = 0; place < histories.size(); ++place)
    histories_.emplace(workbook.facts()[place], histories[place]);
}

FactHistory Knowledge::history_of(const Fact& fact) const {
  const auto found = histories_.find(fact);
  return found == histories_.end() ? FactHistory{} : found->second;
}

int Knowledge::known_in(const MathsLevel& level) const {
  return static_cast<int>(std::ranges::count_if(
      level.facts(), [&](const Fact& fact) { return grasp_of(history_of(fact)) == Grasp::known; }));
}

std::optional<MathsLevel> Knowledge::level_after(const MathsLevel& level) const {
  for (const MathsLevel& later : level.later_levels()) {
    if (!knows(later)) return later;
  }
  return std::nullopt;
}

Attempt Knowledge::note(const Fact& fact, bool right, std::chrono::milliseconds time) {
  FactHistory& history = histories_[fact];
  history = {{attempt_for(right, time, limit_), history.last[0], history.last[1]}, ++answers_};
  return history.last[0];
}

}  // namespace war

#include "war/lessons/class_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "war/text/escaping.hpp"

namespace war {
namespace {

/// Those with the highest counts first.
std::multimap<int, Fact, std::greater<>> by_count(const std::map<Fact, int>& counts) {
  std::multimap<int, Fact, std::greater<>> sorted;
  for (const auto& [fact, count] : counts) sorted.emplace(count, fact);
  return sorted;
}

}  // namespace

std::string typed_text(const Fact& fact, int typed) {
  if (!is_choice(fact.skill())) return std::to_string(typed);
  const std::vector<std::string> choices = choices_in(fact.skill(), fact.terms());
  return verbatim("chose ") + (typed >= 1 && typed <= std::ssize(choices) ? choices[typed - 1] : "same");
}

std::string_view to_string(Trend trend) {
  return std::array{"–", verbatim("Falling"), verbatim("Steady"), verbatim("Rising")}.at(
      static_cast<std::size_t>(trend));
}

PupilReport report_on(const Player& pupil, const MathsLevel& level, const Workbook& workbook,
                      AnswerTime limit, Day today) {
  return report_on(pupil, level, workbook, Memory{workbook, limit, today});
}

PupilReport report_on(const Player& pupil, const MathsLevel& level, const Workbook& workbook,
                      const Memory& memory) {
  const Day today = memory.today();
  const auto is_still_missed = [&](const Fact& fact) {
    return memory.mastery(fact) != Mastery::known || memory.of(fact).history.last[0] == Attempt::missed;
  };
  PupilReport report{pupil, level};
  for (const Fact& fact : level.facts()) {
    report.facts.emplace_back(fact, grasp_of(memory.of(fact).history));
    report.known += report.facts.back().second == Grasp::known ? 1 : 0;
  }
  report.misdated = static_cast<int>(workbook.misdated(today).size());
  if (std::ssize(workbook.entries()) > report.misdated)
    report.last_day = day_of(workbook.entries().rbegin()[report.misdated].when);

  std::map<Fact, int> misses;
  std::optional<Day> counted;
  const auto recent = workbook.entries_since(today - std::chrono::weeks{report_weeks} + std::chrono::days{1});
  for (const Workbook::Entry& entry : recent.first(recent.size() - report.misdated)) {
    // In another zone it may be tomorrow.
    const Day day = std::min(day_of(entry.when), today);
    report.days_practised += std::exchange(counted, day) != day ? 1 : 0;
    mark(report.weeks.at((today - day).count() / 7), entry.right);
    if (!entry.right) ++misses[workbook.facts()[entry.fact]];
  }
  for (const auto& [count, fact] : by_count(misses)) {
    if (is_still_missed(fact)) report.missed.push_back(fact);
  }
  report.to_work_on = report.missed;
  for (const Fact& fact : level.facts()) {
    if (memory.mastery(fact) == Mastery::missed && !misses.contains(fact)) report.to_work_on.push_back(fact);
  }
  return report;
}

int percent_known(const PupilReport& report) {
  return 100 * report.known / std::max(static_cast<int>(report.facts.size()), 1);
}

Trend trend_of(const PupilReport& report) {
  constexpr int fewest_answers = 10;
  constexpr double noticeable = 0.05;
  const Marks& now = report.weeks[0];
  Marks before;
  for (const Marks& week : std::span{report.weeks}.subspan(1))
    before = {before.asked + week.asked, before.right + week.right};
  if (std::min(now.asked, before.asked) < fewest_answers) return Trend::unknown;
  const double change =
      static_cast<double>(now.right) / now.asked - static_cast<double>(before.right) / before.asked;
  if (std::abs(change) < noticeable) return Trend::steady;
  return change > 0 ? Trend::rising : Trend::falling;
}

std::vector<CommonMiss> common_misses(const ClassReport& report, std::size_t most) {
  std::map<Fact, int> pupils;
  for (const PupilReport& own : report.pupils) {
    for (const Fact& fact : own.missed) ++pupils[fact];
  }
  std::vector<CommonMiss> misses;
  for (const auto& [count, fact] : by_count(pupils)) {
    if (misses.size() < most) misses.push_back({fact, count});
  }
  return misses;
}

std::string answers_csv_heading() {
  return std::string{csv_start} + "date,time,pupil,skill,fact,typed,right,seconds\r\n";
}

void add_answers_csv(std::string& csv, const Name& pupil, const Workbook& workbook, Day first) {
  const std::string name = csv_cell(pupil.text());
  std::vector<std::string> facts;
  facts.reserve(workbook.facts().size());
  for (const Fact& fact : workbook.facts())
    facts.push_back(fmt::format("{},{}", to_string(fact.skill()), fact.text()));
  for (const Workbook::Entry& entry : workbook.entries_since(first)) {
    fmt::format_to(std::back_inserter(csv), "{},{},{},{},{},{},{}.{:02}\r\n", iso_date(day_of(entry.when)),
                   time_of_day(entry.when), name, facts[entry.fact],
                   typed_text(workbook.facts()[entry.fact], entry.typed), entry.right ? "yes" : "no",
                   entry.time.count() / 100, entry.time.count() % 100);
  }
}

}  // namespace war

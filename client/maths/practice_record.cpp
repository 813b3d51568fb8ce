#include "maths/practice_record.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "text/escaping.hpp"

namespace war {

double percent_right(const FactRecord& record) {
  return record.asked == 0 ? 0 : 100.0 * record.right / record.asked;
}

double mean_seconds(const FactRecord& record) {
  return record.asked == 0 ? 0 : std::chrono::duration<double>{record.time}.count() / record.asked;
}

void merge_practice(PracticeRecord& record, const PracticeRecord& other, HistoryRelation histories) {
  for (const auto& [fact, theirs] : other) {
    FactRecord& own = record[fact];
    if (histories == HistoryRelation::separate) {
      own = {own.asked + theirs.asked, own.right + theirs.right, own.time + theirs.time};
    } else if (std::tie(theirs.asked, theirs.right, theirs.time) > std::tie(own.asked, own.right, own.time)) {
      own = theirs;
    }
  }
}

FactRecord total_of(const PracticeRecord& record, Skill skill) {
  FactRecord total;
  for (const auto& [fact, entry] : record) {
    if (fact.skill() != skill) continue;
    total.asked += entry.asked;
    total.right += entry.right;
    total.time += entry.time;
  }
  return total;
}

std::vector<Fact> most_missed(const PracticeRecord& record, Skill skill) {
  std::multimap<int, Fact, std::greater<>> by_misses;
  for (const auto& [fact, entry] : record) {
    if (fact.skill() == skill && missed(entry) > 0) by_misses.emplace(missed(entry), fact);
  }
  std::vector<Fact> facts;
  facts.reserve(by_misses.size());
  for (const auto& [misses, fact] : by_misses) facts.push_back(fact);
  return facts;
}

std::string practice_csv(std::span<const NamedPractice> players) {
  std::string csv =
      std::string{csv_start} + "player,skill,fact,asked,right_first_try,percent_right,mean_seconds\r\n";
  for (const NamedPractice& player : players) {
    for (const auto& [fact, entry] : player.record) {
      csv += fmt::format("{},{},{},{},{},{:.0f},{:.1f}\r\n", csv_cell(player.player.text()),
                         to_string(fact.skill()), fact.text(), entry.asked, entry.right, percent_right(entry),
                         mean_seconds(entry));
    }
  }
  return csv;
}

}  // namespace war

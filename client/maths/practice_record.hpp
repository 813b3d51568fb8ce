// How one player has done on each fact.
#pragma once

#include <chrono>
#include <map>
#include <span>

#include "maths/fact.hpp"
#include "war/text/name.hpp"

namespace war {

/// How two records of one person stand to each other.
enum class HistoryRelation {
  separate,  // nothing is in both, so they add up
  shared,    // one grew from the other, so the fuller one stands
};

struct FactRecord {
  int asked = 0;
  int right = 0;                     // at the first try
  std::chrono::milliseconds time{};  // to the first answer, over all askings

  bool operator==(const FactRecord&) const = default;
};

[[nodiscard]] inline int missed(const FactRecord& record) { return record.asked - record.right; }
[[nodiscard]] double percent_right(const FactRecord& record);
[[nodiscard]] double mean_seconds(const FactRecord& record);

using PracticeRecord = std::map<Fact, FactRecord>;

/// Time past this is not counted: the child has left the table.
inline constexpr std::chrono::minutes longest_answer_time{1};

/// Fact by fact.
void merge_practice(PracticeRecord& record, const PracticeRecord& other, HistoryRelation histories);

[[nodiscard]] FactRecord total_of(const PracticeRecord& record, Skill skill);
/// The facts ever missed, the most often first.
[[nodiscard]] std::vector<Fact> most_missed(const PracticeRecord& record, Skill skill);

struct NamedPractice {
  Name player;
  PracticeRecord record;
};

/// One row for each player and fact, ready for a spreadsheet.
[[nodiscard]] std::string practice_csv(std::span<const NamedPractice> players);

}  // namespace war

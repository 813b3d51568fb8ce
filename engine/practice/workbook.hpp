// Every answer that one player has given, with its date.
#pragma once

#include "war/practice/practice_record.hpp"
#include "war/text/dates.hpp"

namespace war {

/// A first try.
struct Answer {
  WallTime when;
  Fact fact;
  /// The number; or for a choice, its place among the fact's from 1, and 0 for a tie.
  int typed = 0;
  bool right = false;
  std::chrono::milliseconds time{};
};

class Workbook {
 public:
  /// An answer, small enough to keep millions of.
  struct Entry {
    std::chrono::local_time<std::chrono::duration<std::uint32_t>> when;
    std::uint32_t fact = 0;  // its place in `facts`
    std::int32_t typed = 0;
    std::chrono::duration<std::uint16_t, std::centi> time{};
    bool right = false;
  };

  Workbook() = default;
  /// From its parts. Throws Error unless each fact comes once, and the entries are in order and name facts.
  explicit Workbook(PracticeRecord undated, std::vector<Fact> facts = {}, std::vector<Entry> entries = {});

  /// The totals that were kept before answers had dates.
  [[nodiscard]] const PracticeRecord& undated() const { return undated_; }
  [[nodiscard]] const std::vector<Fact>& facts() const { return facts_; }
  /// The oldest first.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] std::span<const Entry> entries_since(Day first) const;
  /// Of all answers, dated or not.
  [[nodiscard]] PracticeRecord totals() const;
  [[nodiscard]] bool empty() const { return undated_.empty() && entries_.empty(); }

  void add(const Answer& answer);
  /// A dated answer that is in both counts once, so the order and number of merges make no difference.
  /// `histories` is for the undated totals.
  void merge(const Workbook& other, Histories histories);

  /// Whether they hold the same answers.
  bool operator==(const Workbook& other) const;

 private:
  std::uint32_t place_of(const Fact& fact);

  PracticeRecord undated_;
  std::vector<Fact> facts_;
  std::map<Fact, std::uint32_t> places_;
  std::vector<Entry> entries_;
};

}  // namespace war

// Every answer that one player has given, with its date.
#pragma once

#include "maths/practice_record.hpp"
#include "text/dates.hpp"

namespace war {

/// Tells one answer from another that is just like it. Those from before there were ids have none.
enum class AnswerId : std::uint64_t { none = 0 };

[[nodiscard]] constexpr AnswerId id_after(AnswerId id, std::uint64_t steps = 1) {
  return id == AnswerId::none ? id : AnswerId{static_cast<std::uint64_t>(id) + steps};
}

/// A lesson's ids run on from a random one, so they are neighbours, and no other's are.
[[nodiscard]] constexpr bool are_of_one_lesson(AnswerId one, AnswerId other) {
  constexpr std::uint64_t widest_gap = 10'000;
  const auto low = static_cast<std::uint64_t>(one < other ? one : other);
  const auto high = static_cast<std::uint64_t>(one < other ? other : one);
  return high - low < widest_gap;
}

/// A first try.
struct Answer {
  WallTime when;
  Fact fact;
  /// The number; or for a choice, its place among the fact's from 1, and 0 for a tie.
  int typed = 0;
  bool right = false;
  std::chrono::milliseconds time{};
  AnswerId id{};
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
    AnswerId id{};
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
  /// Those that a wrong clock has dated later than tomorrow, which it may be already in another zone.
  [[nodiscard]] std::span<const Entry> misdated(Day today) const {
    return entries_since(today + std::chrono::days{2});
  }
  /// Of all answers, dated or not.
  [[nodiscard]] PracticeRecord totals() const;
  [[nodiscard]] bool empty() const { return undated_.empty() && entries_.empty(); }

  void add(const Answer& answer);
  /// A dated answer that is in both counts once, so the order and number of merges make no difference.
  /// `histories` is for the undated totals.
  void merge(const Workbook& other, HistoryRelation histories);
  /// The dated answers that `other` has not.
  [[nodiscard]] Workbook without(const Workbook& other) const;

  /// Whether they hold the same answers.
  bool operator==(const Workbook& other) const;

 private:
  std::uint32_t place_of(const Fact& fact);
  /// Replaces the entries with what a set algorithm, such as `set_union`, makes of them and the other's.
  template <class Algorithm>
  void combine(const Workbook& other, Algorithm algorithm);

  PracticeRecord undated_;
  std::vector<Fact> facts_;
  std::map<Fact, std::uint32_t> places_;
  std::vector<Entry> entries_;
};

}  // namespace war

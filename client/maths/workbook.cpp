#include "maths/workbook.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "war/error.hpp"

namespace war {

Workbook::Workbook(PracticeRecord undated, std::vector<Fact> facts, std::vector<Entry> entries)
    : undated_(std::move(undated)), facts_(std::move(facts)), entries_(std::move(entries)) {
  for (const Fact& fact : facts_) places_.emplace(fact, places_.size());
  const auto makes_sense = [&](const Entry& entry) {
    return entry.fact < facts_.size() && entry.time <= longest_answer_time;
  };
  if (places_.size() != facts_.size() || !std::ranges::all_of(entries_, makes_sense) ||
      !std::ranges::is_sorted(entries_, {}, &Entry::when))
    throw Error(tr("its answers do not add up"));
}

std::span<const Workbook::Entry> Workbook::entries_since(Day first) const {
  return {std::ranges::partition_point(entries_,
                                       [&](const Entry& entry) { return WallTime{entry.when} < first; }),
          entries_.end()};
}

PracticeRecord Workbook::totals() const {
  std::vector<FactRecord> sums(facts_.size());
  for (const Entry& entry : entries_) {
    FactRecord& sum = sums[entry.fact];
    sum = {sum.asked + 1, sum.right + (entry.right ? 1 : 0), sum.time + entry.time};
  }
  PracticeRecord record;
  for (const auto& [fact, place] : places_) {
    if (sums[place].asked > 0) record.emplace(fact, sums[place]);
  }
  merge_practice(record, undated_, HistoryRelation::separate);
  return record;
}

std::uint32_t Workbook::place_of(const Fact& fact) {
  const auto [entry, is_new] = places_.emplace(fact, facts_.size());
  if (is_new) facts_.push_back(fact);
  return entry->second;
}

void Workbook::add(const Answer& answer) {
  using When = decltype(Entry::when);
  using std::chrono::duration_cast;
  // A clock that has lost its battery may say anything.
  const WallTime when = std::clamp(answer.when, WallTime{}, WallTime{When::max()});
  const Entry entry{std::chrono::time_point_cast<When::duration>(when),
                    place_of(answer.fact),
                    answer.typed,
                    duration_cast<decltype(Entry::time)>(
                        std::clamp<std::chrono::milliseconds>(answer.time, {}, longest_answer_time)),
                    answer.right,
                    answer.id};
  entries_.insert(std::ranges::upper_bound(entries_, entry.when, {}, &Entry::when), entry);
}

template <class Algorithm>
void Workbook::combine(const Workbook& other, Algorithm algorithm) {
  std::vector<std::uint32_t> places;
  places.reserve(other.facts_.size());
  for (const Fact& fact : other.facts_) places.push_back(place_of(fact));
  std::vector<Entry> theirs = other.entries_;
  for (Entry& entry : theirs) entry.fact = places[entry.fact];

  const auto precedes = [this](const Entry& one, const Entry& two) {
    if (one.when != two.when) return one.when < two.when;
    if (one.id != two.id) return one.id < two.id;
    if (one.fact != two.fact) return facts_[one.fact] < facts_[two.fact];
    return std::tie(one.typed, one.time, one.right) < std::tie(two.typed, two.time, two.right);
  };
  std::vector<Entry> own = std::exchange(entries_, {});
  for (std::vector<Entry>* const entries : {&own, &theirs}) {
    if (!std::ranges::is_sorted(*entries, precedes)) std::ranges::sort(*entries, precedes);
  }
  algorithm(own, theirs, std::back_inserter(entries_), precedes);
}

void Workbook::merge(const Workbook& other, HistoryRelation histories) {
  merge_practice(undated_, other.undated_, histories);
  combine(other, std::ranges::set_union);
}

Workbook Workbook::without(const Workbook& other) const {
  Workbook rest{{}, facts_, entries_};
  rest.combine(other, std::ranges::set_difference);
  return rest;
}

bool Workbook::operator==(const Workbook& other) const {
  return undated_ == other.undated_ &&
         std::ranges::equal(entries_, other.entries_, [&](const Entry& one, const Entry& two) {
           return std::tie(one.when, facts_[one.fact], one.typed, one.time, one.right, one.id) ==
                  std::tie(two.when, other.facts_[two.fact], two.typed, two.time, two.right, two.id);
         });
}

}  // namespace war

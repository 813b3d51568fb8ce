#include "war/lessons/maths_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

namespace war {
namespace {

/// Each fact once, from every two numbers of a range to which `difficulty` gives a figure, the lowest first.
std::vector<Fact> pairs_in(Skill skill, int lowest, int highest,
                           const std::function<std::optional<int>(int, int)>& difficulty) {
  std::multimap<int, Fact> sorted;
  for (int larger = lowest; larger <= highest; ++larger) {
    for (int smaller = lowest; smaller <= larger; ++smaller) {
      const std::optional<int> figure =
          larger != 0 && smaller != 0 ? difficulty(larger, smaller) : std::nullopt;
      if (figure) sorted.emplace(*figure, Fact{skill, {larger, smaller}});
    }
  }
  std::vector<Fact> facts;
  facts.reserve(sorted.size());
  for (const auto& [figure, fact] : sorted) facts.push_back(fact);
  return facts;
}

std::optional<int> only_if(bool belongs, int difficulty) {
  return belongs ? std::optional{difficulty} : std::nullopt;
}

/// As they are taught: one more, two more, ten more, and the rest by their size.
int hardness_of_sum(int one, int other) {
  const auto [smaller, larger] = std::minmax(one, other);
  return larger == 10 ? smaller + 9 : larger + 3 * smaller;
}

// No number that is added, taken or left is over ten: the rest is worked out, not learned by heart.

std::vector<Fact> sums_within(int most) {
  return pairs_in(Skill::adding, 1, 10, [&](int larger, int smaller) {
    return only_if(larger + smaller <= most, hardness_of_sum(larger, smaller));
  });
}

std::vector<Fact> differences_within(int most) {
  return pairs_in(Skill::subtracting, 1, most, [](int whole, int taken) {
    return only_if(taken <= 10 && whole - taken <= 10,
                   whole == taken ? 4 + 2 * whole : hardness_of_sum(taken, whole - taken));
  });
}

std::vector<Fact> products_in(Tables tables) {
  // How hard it is to multiply by each number, from 1.
  constexpr std::array<int, highest_table> hardness{2, 1, 4, 5, 3, 8, 10, 9, 7, 3, 6, 11};
  return pairs_in(Skill::multiplying, 1, highest_table, [&](int larger, int smaller) {
    return only_if(tables[larger - 1] || tables[smaller - 1],
                   hardness.at(larger - 1) + hardness.at(smaller - 1));
  });
}

/// Those that can be told by their bottoms, by their tops, against a half, or as two names for one.
std::vector<Fact> pairs_of_fractions() {
  std::vector<std::pair<int, int>> fractions;
  for (const int bottom : {2, 3, 4, 5, 6, 8}) {
    for (int top = 1; top < bottom; ++top) fractions.emplace_back(top, bottom);
  }
  std::multimap<int, Fact> sorted;
  for (auto first = fractions.begin(); first != fractions.end(); ++first) {
    for (const auto& [top, bottom] : std::span{first + 1, fractions.end()}) {
      const std::array reasons{first->second == bottom && bottom <= 5, first->first == 1 && top == 1,
                               first->second == 2, first->first * bottom == top * first->second};
      const auto reason = std::ranges::find(reasons, true) - reasons.begin();
      if (reason < std::ssize(reasons))
        sorted.emplace(3 * static_cast<int>(reason) + bottom,
                       Fact{Skill::fractions, {first->first, first->second, top, bottom}});
    }
  }
  std::vector<Fact> facts;
  facts.reserve(sorted.size());
  for (const auto& [figure, fact] : sorted) facts.push_back(fact);
  return facts;
}

}  // namespace

Tables tables_of(std::initializer_list<int> numbers) {
  Tables tables;
  for (const int number : numbers) tables.set(number - 1);
  return tables;
}

std::vector<int> numbers_in(Tables tables) {
  std::vector<int> numbers;
  for (int number = 1; number <= highest_table; ++number) {
    if (tables[number - 1]) numbers.push_back(number);
  }
  return numbers;
}

MathsLevel::MathsLevel(Topic topic, Tables tables) : topic_(topic) {
  if (topic == Topic::tables) tables_ = tables.any() ? tables : tables_of({2, 5, 10});
}

std::string MathsLevel::title() const {
  if (tables_.all()) return "All times tables";
  if (topic_ == Topic::tables) return fmt::format("Times {}", fmt::join(numbers_in(tables_), ", "));
  return std::string{all_topics.at(static_cast<std::size_t>(topic_)).title};
}

std::vector<Fact> MathsLevel::facts() const {
  switch (topic_) {
    case Topic::bigger:
      return pairs_in(Skill::comparing, 1, 10,
                      [](int larger, int smaller) { return only_if(larger > smaller, larger + smaller); });
    case Topic::add_5: return sums_within(5);
    case Topic::add_10: return sums_within(10);
    case Topic::add_20: return sums_within(20);
    case Topic::take_5: return differences_within(5);
    case Topic::take_10: return differences_within(10);
    case Topic::take_20: return differences_within(20);
    case Topic::place_value:
      return pairs_in(Skill::place_value, 1, 9,
                      [](int larger, int smaller) { return only_if(larger > smaller, larger); });
    case Topic::tables: return products_in(tables_);
    case Topic::negatives:
      return pairs_in(Skill::adding, -6, 6, [](int larger, int smaller) {
        return only_if(smaller < 0, std::abs(larger) - smaller + (larger + smaller < 0 ? 3 : 0));
      });
    case Topic::fractions: break;
  }
  return pairs_of_fractions();
}

std::vector<MathsLevel> MathsLevel::later_levels() const {
  std::vector<MathsLevel> levels;
  for (int topic = static_cast<int>(topic_); topic <= static_cast<int>(last_topic); ++topic) {
    if (static_cast<Topic>(topic) != Topic::tables) {
      levels.emplace_back(static_cast<Topic>(topic));
      continue;
    }
    for (const Tables tables :
         {tables_of({2, 5, 10}), tables_of({3, 4, 8}), tables_of({6, 7, 9}), tables_of({11, 12})})
      levels.emplace_back(Topic::tables, tables);
  }
  std::erase(levels, *this);
  return levels;
}

}  // namespace war

#include "maths/maths_level.hpp"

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
  return in_order_of_key(sorted);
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

int hardness_of_product(int one, int other) {
  // How hard it is to multiply by each number, from 1.
  constexpr std::array<int, highest_table> hardness{2, 1, 4, 5, 3, 8, 10, 9, 7, 3, 6, 11};
  return hardness.at(one - 1) + hardness.at(other - 1);
}

std::vector<Fact> products_in(Tables tables) {
  return pairs_in(Skill::multiplying, 1, highest_table, [&](int larger, int smaller) {
    return only_if(tables[larger - 1] || tables[smaller - 1], hardness_of_product(larger, smaller));
  });
}

std::vector<Fact> divisions_by(Tables tables) {
  std::multimap<int, Fact> sorted;
  for (const int divisor : numbers_in(tables)) {
    for (int times = 1; times <= highest_table; ++times)
      sorted.emplace(hardness_of_product(divisor, times), Fact{Skill::dividing, {divisor * times, divisor}});
  }
  return in_order_of_key(sorted);
}

std::vector<Fact> bonds_to_10_and_20() {
  return pairs_in(Skill::bonds, 1, 20, [](int whole, int part) {
    return only_if(whole % 10 == 0 && part < whole, 2 * whole - part);
  });
}

/// But for the bonds to 10, and for parts of 1 or 10, which need no thought.
std::vector<Fact> missing_numbers() {
  return pairs_in(Skill::missing, 2, 18, [](int whole, int part) {
    const int gap = whole - part;
    return only_if(whole != 10 && part <= 9 && gap >= 2 && gap <= 9, whole + gap);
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
  return in_order_of_key(sorted);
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
  if (has_tables(topic)) tables_ = tables.any() ? tables : tables_of({2, 5, 10});
}

Phrase title_of(const MathsLevel& level) {
  const Topic topic = level.topic();
  if (!has_tables(topic)) return tr_msgid(info_of(topic).title);
  if (level.tables().all())
    return topic == Topic::tables ? tr("All times tables") : tr("Dividing by 1 to 12");
  const std::string numbers = fmt::to_string(fmt::join(numbers_in(level.tables()), ", "));
  const std::size_t count = level.tables().count();
  // Translators: a level of times tables, as in "Times 2, 5, 10". The plural goes by how many there are.
  return topic == Topic::tables ? tr_n("Times {numbers}", "Times {numbers}", count, numbers)
                                : tr_n("Dividing by {numbers}", "Dividing by {numbers}", count, numbers);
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
    case Topic::bonds: return bonds_to_10_and_20();
    case Topic::missing: return missing_numbers();
    case Topic::divide: return divisions_by(tables_);
    case Topic::fractions: break;
  }
  return pairs_of_fractions();
}

}  // namespace war

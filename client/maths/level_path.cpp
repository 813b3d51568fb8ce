#include "maths/level_path.hpp"

#include <algorithm>

namespace war {

std::vector<MathsLevel> level_path() {
  std::vector<MathsLevel> path;
  for (const Topic topic : {Topic::bigger, Topic::add_5, Topic::take_5, Topic::add_10, Topic::take_10,
                            Topic::bonds, Topic::place_value, Topic::add_20, Topic::take_20, Topic::missing})
    path.emplace_back(topic);
  for (const Tables tables :
       {tables_of({2, 5, 10}), tables_of({3, 4, 8}), tables_of({6, 7, 9}), tables_of({11, 12})})
    path.insert(path.end(), {MathsLevel{Topic::tables, tables}, MathsLevel{Topic::divide, tables}});
  path.insert(path.end(), {MathsLevel{Topic::negatives}, MathsLevel{Topic::fractions}});
  return path;
}

std::vector<MathsLevel> level_path_through(const MathsLevel& level) {
  std::vector<MathsLevel> path = level_path();
  if (std::ranges::count(path, level) > 0) return path;
  // It goes before the last step that shares a table with it, or else before the first of its topic.
  auto place = std::ranges::find(path, level.topic(), &MathsLevel::topic);
  for (auto step = place; step != path.end(); ++step) {
    if (step->topic() == level.topic() && (step->tables() & level.tables()).any()) place = step;
  }
  path.insert(place, level);
  return path;
}

std::vector<MathsLevel> levels_after(const MathsLevel& level) {
  std::vector<MathsLevel> path = level_path_through(level);
  path.erase(path.begin(), std::ranges::find(path, level) + 1);
  return path;
}

std::optional<MathsLevel> easier_than(const MathsLevel& level) {
  switch (level.topic()) {
    case Topic::bigger: break;
    case Topic::add_5: return MathsLevel{Topic::bigger};
    case Topic::take_5:
    case Topic::add_10: return MathsLevel{Topic::add_5};
    case Topic::take_10: return MathsLevel{Topic::take_5};
    case Topic::bonds:
    case Topic::place_value:
    case Topic::add_20: return MathsLevel{Topic::add_10};
    case Topic::take_20: return MathsLevel{Topic::take_10};
    case Topic::missing: return MathsLevel{Topic::bonds};
    case Topic::tables:
      return MathsLevel{(level.tables() & ~tables_of({1, 2, 5, 10})).any() ? Topic::tables : Topic::add_20};
    case Topic::divide: return MathsLevel{Topic::tables, level.tables()};
    case Topic::negatives: return MathsLevel{Topic::take_20};
    case Topic::fractions: return MathsLevel{Topic::tables};
  }
  return std::nullopt;
}

std::vector<Fact> facts_new_in(const MathsLevel& level) {
  std::vector<Fact> facts = level.facts();
  if (const std::optional<MathsLevel> easier = easier_than(level)) {
    for (const Fact& fact : easier->facts()) std::erase(facts, fact);
  }
  return facts;
}

}  // namespace war

#include "records/name_columns.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace war {
namespace {

using ColumnNumbers = std::vector<int>;

bool is_one_word(std::string_view cell) { return !cell.empty() && !has_several_words(cell); }

/// Zero unless the row could be a heading. The wider it is, and the more plainly it says "name", the higher.
int merit_as_heading(std::span<const Row> rows, const Row& row) {
  int merit = 0;
  for (int column = 0; column < std::ssize(row.cells); ++column) {
    const Heading kind = heading_kind(row.cells[column]);
    // "Student" is a role where other rows have it too.
    const auto shares_it = [&](const Row& other) {
      return cell_at(other, column) == row.cells[column] && other.cells != row.cells;
    };
    if (kind > Heading::person) return 2 * filled_cells_in(row) + 1;
    if (kind == Heading::person && std::ranges::none_of(rows, shares_it)) merit = 2 * filled_cells_in(row);
  }
  return merit;
}

/// The columns of one list, by what their headings say.
class ColumnSorter {
 public:
  ColumnSorter(std::span<const Row> rows, const Row& heading) : rows_(rows), heading_(heading) {
    for (int column = 0, width = width_of(rows); column < width; ++column) {
      const Heading kind = width == 1 ? std::max(kind_of(column), Heading::name) : kind_of(column);
      // With no heading to say so, single words that repeat are likelier groups or towns.
      const bool repeats = kind == Heading::unknown && mostly(rows, column, is_one_word) &&
                           2 * different_cells_in(rows, column) < rows.size();
      if (kind >= Heading::given_name || width == 1 || (has_names(rows, column) && !repeats))
        columns_[kind == Heading::given_first || kind == Heading::family_first ? Heading::name : kind]
            .push_back(column);
    }
  }

  [[nodiscard]] Suggestion suggest() {
    ColumnNumbers whole = columns_[columns_[Heading::name].empty() ? Heading::person : Heading::name];
    ColumnNumbers given = columns_[Heading::given_name];
    ColumnNumbers family = columns_[Heading::family_name];
    if (whole.size() == 1 && given.empty() != family.empty() &&
        is_other_half(whole[0], given.empty() ? family : given))
      (given.empty() ? given : family) = std::exchange(whole, {});

    if (given.size() > 1 && family.size() > 1)
      return {{}, tr("line {line} has the same heading over several columns", heading_.line)};
    if (!given.empty() && !family.empty()) {
      NameColumns chosen{{given[0], ColumnMark::given_name}};
      for (const int column : family) chosen.push_back({column, ColumnMark::family_name});
      return {chosen};
    }
    // "First name" may stand over whole names.
    if (whole.empty() && !given.empty())
      return alone({given[0], is_mostly_whole(given[0]) ? ColumnMark::whole_name : ColumnMark::given_name});
    if (whole.empty() && !family.empty())
      return {{{family[0], ColumnMark::family_name}}, tr("no column is headed as first names")};
    if (whole.empty()) whole = std::exchange(columns_[Heading::unknown], {});
    if (whole.size() == 1) return alone({whole[0], mark_for_whole(whole[0])});
    return {{}, whole.empty() ? tr("no column looks like names") : several_could_be_names(whole.size())};
  }

 private:
  [[nodiscard]] Heading kind_of(int column) const { return heading_kind(cell_at(heading_, column)); }
  [[nodiscard]] bool is_mostly_whole(int column) const { return mostly(rows_, column, has_several_words); }
  /// Among names with commas, one without may have been added the other way round.
  [[nodiscard]] ColumnMark mark_for_whole(int column) const {
    if (kind_of(column) == Heading::given_first) return ColumnMark::given_first;
    const auto has_comma = [&](const Row& row) { return has_any_of(cell_at(row, column), ","); };
    const bool is_family_first =
        kind_of(column) == Heading::family_first && std::ranges::none_of(rows_, has_comma);
    return is_family_first ? ColumnMark::family_first : ColumnMark::whole_name;
  }

  [[nodiscard]] static Phrase several_could_be_names(std::size_t count) {
    return tr_n("{count} column could be names, and no heading says which",
                "{count} columns could be names, and no heading says which", count);
  }

  /// Beside a column of either half, "Name" is the other half, unless it holds that one too. Beside a first
  /// name or a nickname, several words may be a whole name.
  [[nodiscard]] bool is_other_half(int column, const ColumnNumbers& half) const {
    const auto holding = std::ranges::count_if(rows_, [&](const Row& row) {
      return cell_at(row, column).find(cell_at(row, half[0])) != std::string::npos;
    });
    return kind_of(column) <= Heading::name && 2 * holding <= std::ssize(rows_) &&
           (kind_of(half[0]) == Heading::family_name || !is_mostly_whole(column));
  }

  /// Another column of names is explained by its heading, unless this one may have only half of each name.
  [[nodiscard]] Suggestion alone(NameColumn chosen) {
    for (const int other : columns_[Heading::unknown]) {
      if (cell_at(heading_, other).empty()) return {{chosen}, several_could_be_names(2)};
      if (!is_mostly_whole(chosen.column))
        return {{chosen},
                tr("column {one} has half of each name, and column {other} may have the other",
                   chosen.column + 1, other + 1)};
    }
    return {{chosen}};
  }

  std::span<const Row> rows_;
  const Row& heading_;
  std::map<Heading, ColumnNumbers> columns_;
};

}  // namespace

bool has_names(std::span<const Row> rows, int column) {
  constexpr std::size_t enough_rows = 50;
  std::vector<Row> filled;
  for (const Row& row : rows) {
    if (filled.size() < enough_rows && !cell_at(row, column).empty())
      filled.push_back({row.line, {row.cells[column]}});
  }
  const auto is_name = [](std::string_view cell) {
    return looks_like_name(cell) && !is_plain_heading(cell) && !heads_adults(cell);
  };
  const auto is_whole_name = [](std::string_view cell) {
    return has_several_words(cell) && looks_like_name(cell.substr(name_in(cell).rfind(' ') + 1));
  };
  // A short column of whole names may be the rest of the class.
  if (!mostly(rows.first(std::min(rows.size(), enough_rows)), column, could_be_name) &&
      !mostly(filled, 0, is_whole_name))
    return false;
  return mostly(filled, 0, is_name) && 4 * different_cells_in(filled, 0) > filled.size();
}

bool has_surnames_first(std::span<const Row> rows) {
  std::vector<Row> pairs{rows.begin(), rows.end()};
  std::erase_if(pairs, [](const Row& row) { return row.cells.size() < 2 || is_remark(row.cells[0]); });
  const auto has_only_names = [](const Row& row) { return std::ranges::all_of(row.cells, looks_like_name); };
  // Alone, "Amy, Ben" is as likely two children.
  return rows.size() > 1 && std::ranges::all_of(pairs, has_only_names) && mostly(pairs, 0, is_one_word) &&
         3 * different_cells_in(pairs, 1) > 2 * pairs.size();
}

std::optional<std::size_t> heading_among(std::span<const Row> rows) {
  constexpr std::size_t most_title_rows = 30;
  const std::span top = rows.first(std::min(rows.size(), most_title_rows));
  const int widest = filled_cells_in(*std::ranges::max_element(top, {}, filled_cells_in));
  std::optional<std::size_t> best;
  int best_merit = 0;
  for (std::size_t place = 0; place < top.size(); ++place) {
    const Row& row = top[place];
    const bool is_title = 2 * filled_cells_in(row) <= widest || is_remark(row.cells[0]) ||
                          heading_kind(row.cells[0]) == Heading::adult ||
                          std::ranges::none_of(row.cells, looks_like_name);
    if (const int merit = merit_as_heading(rows, row); merit > best_merit) {
      best = place;
      best_merit = merit;
    } else if (!is_title) {
      break;  // Nothing below a name is a heading.
    }
  }
  return best;
}

Suggestion suggest_columns(std::span<const Row> rows, const Row& heading) {
  return ColumnSorter{rows, heading}.suggest();
}

}  // namespace war

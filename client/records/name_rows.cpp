
#include <algorithm>
#include <map>
#include <set>

#include "records/first_names.hpp"
#include "records/name_columns.hpp"
#include "records/who_is_who.hpp"
#include "war/text/unicode.hpp"

namespace war {
namespace {

bool is_address(std::string_view cell) { return has_any_of(cell, "@"); }
bool is_code(std::string_view cell) { return has_any_of(cell, decimal_digits) || is_address(cell); }
bool is_date(std::string_view cell) {
  const auto is_digit = [](char sign) { return sign >= '0' && sign <= '9'; };
  const auto is_break = [](char sign) { return sign == '.' || sign == '/' || sign == '-' || sign == ' '; };
  return std::ranges::count_if(cell, is_digit) >= 5 && std::ranges::count_if(cell, is_break) == 2;
}

/// A long name is cut at the end of a word, if it has one.
ListedPupil pupil_called(const std::string& name, std::optional<Name> first_name) {
  const std::u32string points = code_points(name);
  if (points.size() <= longest_name) return {Name{name}, std::move(first_name)};
  return {Name{to_utf8(points.substr(0, std::min(points.rfind(U' ', longest_name), longest_name)))},
          std::move(first_name), name};
}

ListedPupil pupil_of_whole(const std::string& name, ColumnMark mark, bool trusts_order) {
  std::optional<NameOrder> order = order_shown_by(name);
  const std::size_t comma = name.find(',');
  // In a list that has few commas, what follows a whole name may be a note or another child.
  if (order && comma != std::string::npos && !trusts_order &&
      !(only_word_of(name.substr(0, comma)) && looks_like_name(name.substr(comma + 1))))
    return pupil_called(name, std::nullopt);
  if (order && comma != std::string::npos && comma == name.rfind(','))
    return pupil_called(trimmed(name.substr(comma + 1)) + " " + trimmed(name.substr(0, comma)),
                        first_name_in(name, *order));
  if (!trusts_order) order.reset();
  const NameOrder marked = mark == ColumnMark::given_first ? NameOrder::given_first : NameOrder::family_first;
  // Where the mark and the capitals disagree, either might give the family name.
  if (mark != ColumnMark::whole_name)
    order = order.value_or(marked) == marked ? std::optional{marked} : std::nullopt;
  return pupil_called(name, order ? first_name_in(name, *order) : std::nullopt);
}

/// The cells that have this mark, or with none the cells of all the columns that have part of a name.
std::string parts_in(const Row& row, const NameColumns& columns, std::optional<ColumnMark> mark = {}) {
  std::string name;
  for (const NameColumn& column : columns) {
    const std::string cell = cell_at(row, column.column);
    if (!is_whole(column.mark) && column.mark == mark.value_or(column.mark) && could_be_name(cell))
      name += (name.empty() ? "" : " ") + name_in(cell);
  }
  return name;
}

std::vector<ListedPupil> marked_pupils_in(const Row& row, const NameColumns& columns, bool trusts_order) {
  std::vector<ListedPupil> pupils;
  if (const std::string name = parts_in(row, columns); !name.empty()) {
    const std::string given = parts_in(row, columns, ColumnMark::given_name);
    const std::string family = parts_in(row, columns, ColumnMark::family_name);
    // The family name may have been typed among the given names.
    const bool is_whole_name =
        given != family && folded(" " + given + " ").find(folded(" " + family + " ")) != std::string::npos;
    const bool is_all_given =
        !is_whole_name && !given.empty() && given != name && code_points(given).size() <= longest_name;
    pupils.push_back(pupil_called(is_whole_name ? given : name,
                                  is_all_given ? std::optional{Name{given}} : only_word_of(given)));
  }
  for (const NameColumn& column : columns) {
    if (const std::string cell = cell_at(row, column.column); is_whole(column.mark) && could_be_name(cell))
      pupils.push_back(pupil_of_whole(name_in(cell), column.mark, trusts_order));
  }
  return pupils;
}

/// Tells pupils' rows from the others, by what the rest of the list has.
class RowJudge {
 public:
  RowJudge(std::span<const Row> rows, const Row& heading, const NameColumns& columns)
      : heading_(heading), columns_(columns) {
    std::set<std::string> names;
    for (const Row& row : rows) {
      const std::vector<ListedPupil> pupils = marked_pupils_in(row, columns, true);
      if (pupils.empty() || lacks_given_name(row) || row.cells == heading.cells) continue;
      names.insert(pupils.front().name.text());
      if (named_rows_.size() < most_players) named_rows_.push_back(row);
    }
    for (int column = 0, width = width_of(rows); column < width; ++column) {
      if (std::ranges::count(columns, column, &NameColumn::column) == 0)
        sort_column(column, std::min(names.size(), most_players));
    }
    const auto shows_order = [](std::string_view cell) { return order_shown_by(name_in(cell)).has_value(); };
    for (const NameColumn& one : columns) {
      trusts_order_ = trusts_order_ || mostly(named_rows_, one.column, shows_order);
      // Some schools call every child Miss or Master.
      titles_are_usual_ = titles_are_usual_ || mostly(named_rows_, one.column, names_an_adult);
    }
    names_are_one_word_ = std::ranges::none_of(names, has_several_words);
  }

  [[nodiscard]] ClassRow judge(const Row& row) {
    ClassRow found{pupils_in(row, columns_, trusts_order_)};
    const std::string name = found.pupils.empty() ? "" : found.pupils.front().name.text();
    const bool has_whole_name = looks_like_name(name) && !only_word_of(name);
    follow_sections(row);
    if (row.cells == heading_.cells) {
      found.reason = tr("it is the heading");
    } else if (is_adult(row)) {
      found.reason = tr("it is an adult's");
    } else if (marked_pupils_in(row, columns_, false).empty() || is_remark_row(row)) {
      found.reason = tr("it is no name");
      found.is_in_doubt = has_pupils_ && has_whole_name && looks_like_name(name.substr(name.rfind(' ') + 1));
    } else if (!keys_.empty() &&
               std::ranges::none_of(keys_, [&](int column) { return is_code(cell_at(row, column)); })) {
      found.reason = tr("it lacks the id that the others have");
      const bool is_like_a_pupil = has_pupils_ || names_are_one_word_ || has_whole_name;
      found.is_in_doubt = is_like_a_pupil && looks_like_name(name) && !is_remark(name);
    } else if (lacks_given_name(row)) {
      found.reason = tr("it has no first name");
      found.is_in_doubt = true;
    } else {
      found.reason = reason_against(row, name);
      found.is_ticked = found.reason.empty();
      if (found.is_ticked && is_plain_heading(name)) found.reason = tr("it may be a heading");
      if (found.is_ticked && has_any_of(name, ",") && order_shown_by(name))
        found.reason = tr("it has a comma that the others lack");
      found.is_in_doubt = found.is_ticked && !found.reason.empty();
      has_pupils_ = has_pupils_ || found.is_ticked;
    }
    return found;
  }

 private:
  void sort_column(int column, std::size_t names) {
    const Heading kind = heading_kind(cell_at(heading_, column));
    if (kind == Heading::adult) return;
    const auto is_role = [](std::string_view cell) { return heading_kind(cell) == Heading::person; };
    if (std::ranges::any_of(named_rows_, [&](const Row& row) { return is_role(cell_at(row, column)); }))
      roles_[column] = mostly(named_rows_, column, is_role);
    // What most of the class share, such as the school's id, tells nobody apart.
    if (2 * different_cells_in(named_rows_, column) <= names) return;
    const bool is_key =
        mostly(named_rows_, column, kind == Heading::id || column == 0 ? is_code : is_address);
    if (is_key) keys_.push_back(column);
    if (is_key || mostly(named_rows_, column, is_date)) identifiers_.push_back(column);
  }

  [[nodiscard]] bool lacks_given_name(const Row& row) const {
    // Where family names come first, a word alone may be one.
    for (const auto& [column, mark] : columns_) {
      if (mark == ColumnMark::family_first && only_word_of(name_in(cell_at(row, column)))) return true;
    }
    const bool has_given_names = std::ranges::count(columns_, ColumnMark::given_name, &NameColumn::mark) > 0;
    const std::string parts = parts_in(row, columns_);
    return !parts.empty() && parts_in(row, columns_, ColumnMark::given_name).empty() &&
           (has_given_names || only_word_of(parts));
  }

  /// A title or a total leaves the other columns empty, but for figures.
  [[nodiscard]] static bool is_remark_row(const Row& row) {
    const auto words = std::ranges::find_if(row.cells, could_be_name);
    return std::ranges::count_if(row.cells, could_be_name) == 1 ? is_remark(*words) : words->ends_with(':');
  }

  /// A line such as "Teachers" heads all down to the next such as "Pupils".
  void follow_sections(const Row& row) {
    if (filled_cells_in(row) > 1) return;
    if (std::ranges::any_of(row.cells, heads_adults)) is_among_adults_ = true;
    if (std::ranges::any_of(row.cells, is_plain_heading)) is_among_adults_ = false;
  }

  [[nodiscard]] bool is_adult(const Row& row) const {
    const auto has_title = [&](const NameColumn& one) { return names_an_adult(cell_at(row, one.column)); };
    const auto has_adults_role = [&](const auto& role) {
      return heading_kind(cell_at(row, role.first)) == Heading::adult;
    };
    return is_among_adults_ || (!titles_are_usual_ && std::ranges::any_of(columns_, has_title)) ||
           std::ranges::any_of(roles_, has_adults_role);
  }

  /// Empty if there is none.
  [[nodiscard]] Phrase reason_against(const Row& row, const std::string& name) {
    for (const auto& [column, is_usually_pupil] : roles_) {
      const std::string role = cell_at(row, column);
      if (is_usually_pupil && !role.empty() && heading_kind(role) != Heading::person)
        return tr("its role is {role}", in_quotes(role));
    }
    // An export may have a row for each of a child's parents.
    for (const int column : identifiers_) {
      if (cell_at(row, column).empty()) continue;
      const auto [first, is_new] = first_lines_.try_emplace({name, column, cell_at(row, column)}, row.line);
      if (!is_new) return tr("it is the same pupil as line {line}", first->second);
    }
    if (is_computers_name(name)) return tr("that name is the computer's");
    return is_dummy(name) ? tr("it looks like a system's test pupil") : "";
  }

  const Row& heading_;
  const NameColumns& columns_;
  std::vector<Row> named_rows_;
  std::vector<int> keys_;         // These columns have ids or addresses.
  std::vector<int> identifiers_;  // These have keys or dates of birth.
  std::map<int, bool> roles_;     // For each column of roles: whether most rows have a pupil's.
  std::map<std::tuple<std::string, int, std::string>, int> first_lines_;
  bool trusts_order_ = false;
  bool titles_are_usual_ = false;
  bool names_are_one_word_ = false;
  bool is_among_adults_ = false;
  bool has_pupils_ = false;
};

}  // namespace

std::vector<ListedPupil> pupils_in(const Row& row, const NameColumns& columns, bool trusts_order) {
  std::vector<ListedPupil> pupils = marked_pupils_in(row, columns, trusts_order);
  // The name may have slipped into another column.
  const auto cell = std::ranges::find_if(row.cells, could_be_name);
  if (pupils.empty() && cell != row.cells.end())
    pupils.push_back(pupil_of_whole(name_in(*cell), ColumnMark::whole_name, false));
  return pupils;
}

std::vector<ClassRow> judge_rows(std::span<const Row> rows, const Row& heading, const NameColumns& columns) {
  std::vector<ClassRow> found(rows.size());
  if (columns.empty()) return found;
  RowJudge judge{rows, heading, columns};
  std::ranges::transform(rows, found.begin(), [&](const Row& row) { return judge.judge(row); });
  return found;
}

}  // namespace war

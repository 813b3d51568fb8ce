#include "war/storage/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "war/error.hpp"
#include "war/os/files.hpp"
#include "war/storage/name_columns.hpp"
#include "war/storage/who_is_who.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

constexpr std::size_t most_rows = 5000;
constexpr int most_columns = 1000;

std::string first_cell_in(const Row& row) {
  return *std::ranges::find_if_not(row.cells, &std::string::empty);
}

/// With the cells that could be names, if it has any.
Line line_for(const Row& row) {
  std::vector<std::string> names;
  std::ranges::copy_if(row.cells, std::back_inserter(names), could_be_name);
  return {row.line, names.empty() ? first_cell_in(row) : fmt::to_string(fmt::join(names, ", "))};
}

Table checked_table(std::string_view bytes, Encoding encoding) {
  os::check_size(bytes.size(), largest_class_list);
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0") || bytes.starts_with("%PDF"))
    throw Error(tr("this is a workbook or a document, not text; save it as CSV, or copy and paste the names"),
                Fault::wrong_kind);
  Table table = table_in(lines_of(bytes, encoding));
  const std::vector<Row>& rows = table.rows;
  if (rows.empty()) throw Error(tr("there are no names in it"), Fault::empty);
  if (rows.size() > most_rows || width_of(rows) > most_columns)
    throw Error(tr("it is over the limit of {rows} rows or {columns} columns", most_rows, most_columns),
                Fault::too_large);
  if (const char first = first_cell_in(rows.front()).front(); first == '<' || first == '{' || first == '[') {
    const char last = rows.back().cells.back().empty() ? ' ' : rows.back().cells.back().back();
    if (std::string_view{">}]"}.find(last) != std::string_view::npos)
      throw Error(tr("this is HTML, XML or JSON; save it as CSV, or copy and paste the names"),
                  Fault::wrong_kind);
  }
  return table;
}

/// "Adler, Zoë", where a comma follows one word, and what comes after it differs from line to line.
bool has_surnames_first(std::span<const Row> rows) {
  std::set<std::string> first_names;
  std::size_t count = 0;
  std::size_t single = 0;
  for (const Row& row : rows) {
    if (row.cells.size() < 2 || is_remark(row.cells[0])) continue;
    if (!std::ranges::all_of(row.cells, looks_like_name)) return false;
    first_names.insert(row.cells[1]);
    ++count;
    single += tidy_name(row.cells[0]).find(' ') == std::string::npos ? 1 : 0;
  }
  // Alone, "Amy, Ben" is as likely two children.
  return rows.size() > 1 && 2 * single > count && 3 * first_names.size() > 2 * count;
}

std::string name_from(const Row& row, const NameColumns& columns) {
  std::string name;
  for (const int column : columns) name = trimmed(name.append(" ").append(tidy_name(cell_at(row, column))));
  return name;
}

/// At the end of a word, if there is one.
Name shortened(const std::string& name) {
  const std::u32string points = code_points(name);
  return Name{to_utf8(points.size() <= longest_name
                          ? points
                          : points.substr(0, std::min(points.rfind(U' ', longest_name), longest_name)))};
}

void number_namesakes(std::vector<ListedPupil>& pupils) {
  std::set<std::string> taken;
  for (const ListedPupil& pupil : pupils) taken.insert(in_capitals(pupil.name.text()));
  struct Namesakes {
    int first_line = 0;
    int number = 1;
  };
  std::map<std::string, Namesakes> seen;
  for (ListedPupil& pupil : pupils) {
    const auto [entry, is_first] = seen.try_emplace(in_capitals(pupil.name.text()), Namesakes{pupil.line});
    if (is_first) continue;
    const Name stem = pupil.name;
    do {
      pupil.name = numbered(stem, ++entry->second.number);
    } while (!taken.insert(in_capitals(pupil.name.text())).second);
    pupil.namesake = entry->second.first_line;
  }
}

/// Tells pupils' rows from the others, by what the rest of the list has.
class RowJudge {
 public:
  RowJudge(std::span<const Row> rows, const std::optional<Row>& heading, const NameColumns& names) {
    constexpr std::size_t enough_rows = 100;
    const auto is_role = [](std::string_view cell) { return heading_kind(cell) == Heading::person; };
    const auto is_code = [](std::string_view cell) {
      return cell.find_first_of("0123456789") != std::string_view::npos;
    };
    for (int column = 0; column < width_of(rows); ++column) {
      if (std::ranges::count(names, column) > 0) continue;
      const Heading kind = heading ? heading_kind(cell_at(*heading, column)) : Heading::unknown;
      const bool says_pupil =
          kind != Heading::adult &&
          std::ranges::any_of(rows.first(std::min(rows.size(), enough_rows)),
                              [&](const Row& row) { return is_role(cell_at(row, column)); });
      if (kind == Heading::role || says_pupil) roles_.push_back(column);
      pupils_have_a_role_ = pupils_have_a_role_ || (kind == Heading::role && says_pupil) ||
                            (says_pupil && mostly(rows, column, is_role));
      if (heading ? kind == Heading::id && mostly(rows, column, std::not_fn(&std::string_view::empty))
                  : column == 0 && mostly(rows, column, is_code))
        ids_.push_back(column);
    }
    note_adult_sections(rows, heading.has_value());
    // Some schools call every child Miss or Master.
    titles_are_rare_ = 2 * std::ranges::count_if(
                               rows, [&](const Row& row) { return names_an_adult(name_from(row, names)); }) <=
                       std::ssize(rows);
  }

  [[nodiscard]] bool is_adult(const Row& row, const std::string& name) const {
    return adult_lines_.contains(row.line) || (titles_are_rare_ && names_an_adult(name)) ||
           std::ranges::any_of(
               roles_, [&](int column) { return heading_kind(cell_at(row, column)) == Heading::adult; });
  }

  /// Empty if there is none.
  [[nodiscard]] Phrase doubt_about(const Row& row, const std::string& name) {
    // An export may have a row for each of a child's parents.
    std::vector<std::string> identity{name};
    for (const int column : ids_) identity.push_back(cell_at(row, column));
    if (const auto [first, is_new] = lines_.emplace(identity, row.line); !is_new && !ids_.empty())
      return tr("it has the same name and id as line {line}", first->second);
    if (!ids_.empty() && std::ranges::all_of(ids_, [&](int column) { return cell_at(row, column).empty(); }))
      return tr("it lacks the id that the others have");
    for (const int column : roles_) {
      if (const std::string role = cell_at(row, column);
          pupils_have_a_role_ && !role.empty() && heading_kind(role) != Heading::person)
        return tr("its role is {role}", in_quotes(role));
    }
    if (is_computers_name(name)) return tr("that name is the computer's");
    return is_dummy(name) ? tr("it looks like a system's test pupil") : "";
  }

 private:
  /// A line such as "Teachers" heads all down to the next such as "Pupils", in a list that has both kinds.
  void note_adult_sections(std::span<const Row> rows, bool has_heading) {
    const auto heads_pupils = [](const Row& row) {
      return filled_cells_in(row) == 1 && heading_kind(first_cell_in(row)) == Heading::person;
    };
    const bool has_both = has_heading || std::ranges::any_of(rows, heads_pupils);
    for (bool is_inside = false; const Row& row : rows) {
      is_inside = (filled_cells_in(row) == 1 && heads_adults(first_cell_in(row))) ||
                  (is_inside && has_both && !heads_pupils(row));
      if (is_inside) adult_lines_.insert(row.line);
    }
  }

  std::set<int> adult_lines_;
  std::map<std::vector<std::string>, int> lines_;  // where each name and its ids first came
  std::vector<int> roles_;
  std::vector<int> ids_;
  bool pupils_have_a_role_ = false;
  bool titles_are_rare_ = true;
};

bool is_no_name(const Row& row, const std::string& name) {
  // A title or a total leaves the other columns empty, but for a figure.
  const auto first_words = std::ranges::find_if(row.cells, has_letters);
  return !has_letters(name) || name.find('@', 1) != std::string::npos ||
         code_points(name).size() > 3 * longest_name ||
         (std::ranges::count_if(row.cells, has_letters) == 1 ? is_remark(*first_words)
                                                             : first_cell_in(row).ends_with(':'));
}

std::vector<OtherColumn> columns_besides(const NameColumns& taken, std::span<const Row> rows,
                                         const std::optional<Row>& heading) {
  std::vector<OtherColumn> others;
  for (int column = 0, width = width_of(rows); column < width; ++column) {
    if (std::ranges::count(taken, column) > 0 || !has_names(rows, column, heading)) continue;
    OtherColumn& other =
        others.emplace_back(OtherColumn{column, heading ? cell_at(*heading, column) : "", {}});
    for (const Row& row : rows) {
      if (looks_like_name(cell_at(row, column))) other.names.push_back(cell_at(row, column));
    }
  }
  return others;
}

DoubtfulRow doubtful(Name name, int line, const Phrase& reason) {
  return {std::move(name), line, reason.english(), reason};
}

}  // namespace

ClassFile::ClassFile(std::string_view bytes, Encoding encoding) {
  Table table = checked_table(bytes, encoding);
  rows_ = std::move(table.rows);
  auto body = rows_.begin();
  if (const auto at = heading_among(rows_)) {
    body += static_cast<std::ptrdiff_t>(*at);
    heading_ = *body;
  } else if (filled_cells_in(rows_[rows_.size() / 2]) > 1) {
    body = std::ranges::find_if(
        rows_, [](const Row& row) { return filled_cells_in(row) > 1 || !is_remark(first_cell_in(row)); });
  }
  std::transform(rows_.begin(), body, std::back_inserter(titles_), line_for);
  rows_.erase(rows_.begin(), body);
  if (heading_) std::erase_if(rows_, [&](const Row& row) { return row.cells == heading_->cells; });

  if (heading_ ? heading_->cells.size() == 1 : table.reads_as_prose && has_surnames_first(rows_)) {
    // Here a comma is part of a name.
    for (Row& row : rows_) {
      if (row.cells.size() == 2 && could_be_name(row.cells[1]))
        row.cells = {row.cells[0] + ", " + row.cells[1]};
    }
  } else if (!heading_ && rows_.size() == 1 && filled_cells_in(rows_.front()) > 2) {
    // Names may also be pasted along one line.
    for (const Row only = std::exchange(rows_, {}).front(); const std::string& cell : only.cells) {
      if (!cell.empty()) rows_.push_back({only.line, {cell}});
    }
  }

  Suggestion suggestion = suggest_columns(rows_, heading_);
  quoted_ = std::move(table.quoted);
  const auto goes_on = [&](const Row& row, const Row& next) {
    return next.line == row.line + 1 && width_of(rows_) > 1 &&
           looks_like_name(name_from(row, suggestion.columns)) &&
           looks_like_name(name_from(next, suggestion.columns));
  };
  if (const auto inside = std::ranges::adjacent_find(quoted_, goes_on); inside != quoted_.end())
    suggestion = {{},
                  tr("a quote above line {line} is not closed on its own line, so the names after it are "
                     "part of one cell; take that quote out",
                     inside->line)};
  columns_ = suggestion.columns;
  doubt_ = suggestion.doubt;
  doubt_in_english_ = doubt_.english();
}

std::vector<std::string> ClassFile::column_titles() const {
  std::vector<std::string> titles(
      std::max(width_of(rows_), heading_ ? static_cast<int>(heading_->cells.size()) : 0));
  for (int column = 0; std::string & title : titles) {
    if (heading_) title = cell_at(*heading_, column);
    for (auto row = rows_.begin(); row != rows_.end() && title.empty(); ++row) title = cell_at(*row, column);
    ++column;
  }
  return titles;
}

std::vector<std::string> ClassFile::column_samples() const {
  constexpr std::size_t most_cells = 3;
  std::vector<std::string> samples = column_titles();
  for (int column = 0; std::string & sample : samples) {
    std::vector<std::string> cells;
    for (auto row = rows_.begin(); row != rows_.end() && cells.size() < most_cells; ++row) {
      if (!cell_at(*row, column).empty()) cells.push_back(cell_at(*row, column));
    }
    const std::string title = heading_ ? cell_at(*heading_, column) : "";
    sample = fmt::format("{}{}{}", title, title.empty() ? "" : ": ", fmt::join(cells, " | "));
    ++column;
  }
  return samples;
}

ClassList ClassFile::read(const NameColumns& columns) const {
  if (columns.empty()) throw Error(doubt_.empty() ? tr("no column was chosen") : doubt_);
  const auto absent = std::ranges::find_if(
      columns, [width = std::ssize(column_titles())](int column) { return column < 0 || column >= width; });
  if (absent != columns.end()) throw Error(tr("there is no column {column}", *absent + 1));
  ClassList list{{}, titles_};
  RowJudge judge{rows_, heading_, columns};
  for (const Row& row : rows_) {
    const std::string name = name_from(row, columns);
    if (is_no_name(row, name)) {
      list.left_out.push_back(line_for(row));
    } else if (judge.is_adult(row, name)) {
      list.adults.push_back({row.line, name});
    } else if (const Phrase why = judge.doubt_about(row, name); !why.empty()) {
      list.doubtful.push_back(doubtful(shortened(name), row.line, why));
    } else {
      list.pupils.push_back({shortened(name), row.line, {}, shortened(name).text() == name ? "" : name});
    }
    if (list.pupils.size() > most_players)
      throw Error(
          tr_n("it is over the limit of {count} name", "it is over the limit of {count} names", most_players),
          Fault::too_large);
  }
  if (list.pupils.empty() && list.doubtful.empty())
    throw Error(tr("there are no names of pupils in it"), Fault::empty);
  for (const Row& row : quoted_) {
    if (const std::string name = name_from(row, columns); width_of(rows_) > 1 && looks_like_name(name))
      list.doubtful.push_back(
          doubtful(shortened(name), row.line, tr("it is inside the quotes of the line above")));
  }
  number_namesakes(list.pupils);
  list.other_columns = columns_besides(columns, rows_, heading_);
  return list;
}

bool has_pupil(const PlayerList& list, const Name& name) {
  return who_is({name}, list).likeness == Likeness::same;
}

void add_pupils(PlayerList& list, std::span<const Player> pupils) {
  std::vector<Visitor> visitors;
  visitors.reserve(pupils.size());
  for (const Player& pupil : pupils) visitors.push_back({pupil.name()});
  PlayerList longer = list;
  for (const Player* pupil = pupils.data(); const Verdict& verdict : who_is_who(visitors, list)) {
    if (verdict.likeness != Likeness::same && longer.free_name_like(pupil->name()) == pupil->name())
      longer.add(*pupil);
    ++pupil;
  }
  list = std::move(longer);
}

}  // namespace war

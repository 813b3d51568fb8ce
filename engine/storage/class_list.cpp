#include "war/storage/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "war/error.hpp"
#include "war/os/files.hpp"
#include "war/storage/name_words.hpp"
#include "war/text/unicode.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

/// A heading is looked for no further down.
constexpr std::size_t most_title_rows = 30;
constexpr std::size_t most_rows = 5000;
constexpr int most_columns = 1000;

std::string cell_at(const Row& row, int column) {
  return column < std::ssize(row.cells) ? row.cells[column] : "";
}

std::string first_cell_in(const Row& row) {
  return *std::ranges::find_if_not(row.cells, &std::string::empty);
}

int width_of(std::span<const Row> rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.cells.size());
  return static_cast<int>(width);
}

NameColumns columns_headed(const Row& row, Heading kind) {
  NameColumns columns;
  for (int column = 0; column < std::ssize(row.cells); ++column) {
    if (heading_kind(row.cells[column]) == kind) columns.push_back(column);
  }
  return columns;
}

/// A title may say "Pupils" too, so it is the widest such row that is the heading, and of equals the last but
/// for its repeats.
std::optional<std::size_t> heading_among(std::span<const Row> rows) {
  std::optional<std::size_t> best;
  for (std::size_t at = 0; at < std::min(rows.size(), most_title_rows); ++at) {
    const Row& row = rows[at];
    if (std::ranges::all_of(row.cells,
                            [](const std::string& cell) { return heading_kind(cell) == Heading::other; }))
      continue;
    const int lead = best ? filled_cells_in(row) - filled_cells_in(rows[*best]) : 1;
    // Further down, "Nome" or "Child" is somebody's name.
    const bool follows_titles = std::ranges::all_of(rows.first(at), [&](const Row& above) {
      return filled_cells_in(above) < filled_cells_in(row) || std::ranges::any_of(above.cells, is_remark) ||
             &above == rows.data() || std::ranges::none_of(above.cells, could_be_name);
    });
    if (follows_titles && (lead > 0 || (lead == 0 && row.cells != rows[*best].cells && at == *best + 1)))
      best = at;
  }
  return best;
}

/// Whether most of the column's cells pass the test.
bool mostly(std::span<const Row> rows, int column, const std::function<bool(const std::string&)>& test) {
  return 2 * std::ranges::count_if(rows, [&](const Row& row) { return test(cell_at(row, column)); }) >
         std::ssize(rows);
}

std::string name_from(const Row& row, const NameColumns& columns) {
  std::string name;
  for (const int column : columns) name = trimmed(name.append(" ").append(tidy_name(cell_at(row, column))));
  return name;
}

void number_namesakes(std::vector<ListedPupil>& pupils) {
  const auto is_called = [](const std::string& name) {
    return [name](const ListedPupil& pupil) { return same_but_for_case(pupil.name.text(), name); };
  };
  for (auto pupil = pupils.begin(); pupil != pupils.end(); ++pupil) {
    const auto first = std::find_if(pupils.begin(), pupil, is_called(pupil->name.text()));
    if (first == pupil) continue;
    const std::string stem = to_utf8(code_points(pupil->name.text()).substr(0, longest_name - 4));
    int number = 2;
    while (std::ranges::any_of(pupils, is_called(fmt::format("{} {}", stem, number)))) ++number;
    *pupil = {Name{fmt::format("{} {}", stem, number)}, pupil->line, first->line};
  }
}

}  // namespace

ClassFile::ClassFile(std::string_view bytes) {
  os::check_size(bytes.size(), largest_class_list);
  if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0") || bytes.starts_with("%PDF"))
    throw Error("this is a workbook or a document, not text; save it as CSV, or copy and paste the names",
                Fault::wrong_kind);
  rows_ = rows_in(bytes);
  if (rows_.empty()) throw Error("there are no names in it", Fault::empty);
  if (rows_.size() > most_rows || width_of(rows_) > most_columns)
    throw Error(fmt::format("it is over the limit of {} rows or {} columns", most_rows, most_columns),
                Fault::too_large);
  if (const char first = first_cell_in(rows_.front()).front(); first == '<' || first == '{' || first == '[') {
    const char last = rows_.back().cells.back().empty() ? ' ' : rows_.back().cells.back().back();
    if (std::string_view{">}]"}.find(last) != std::string_view::npos)
      throw Error("this is HTML, XML or JSON; save it as CSV, or copy and paste the names",
                  Fault::wrong_kind);
  }

  if (const auto at = heading_among(rows_)) {
    heading_ = rows_[*at];
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(*at) + 1);
    go_by_heading();
  } else {
    go_by_cells();
  }
}

void ClassFile::go_by_heading() {
  // Under a heading of one cell, a comma is part of a name.
  if (heading_->cells.size() == 1) {
    for (Row& row : rows_) {
      if (row.cells.size() == 2 && could_be_name(row.cells[1]))
        row.cells = {row.cells[0] + ", " + row.cells[1]};
    }
  }
  const auto headed = [&](Heading kind) {
    NameColumns columns = columns_headed(*heading_, kind);
    if (kind == Heading::person)
      std::erase_if(columns, [&](int column) { return !mostly(rows_, column, could_be_name); });
    return columns;
  };
  const NameColumns first = headed(Heading::first_name);
  const NameColumns last = headed(Heading::last_name);
  const NameColumns plain = headed(Heading::name);
  // Beside a column of either half, "Name" is the other half, unless it holds that one too.
  const auto holds = [&](int whole, int half) {
    return std::ranges::all_of(rows_, [&](const Row& row) {
      return cell_at(row, whole).find(cell_at(row, half)) != std::string::npos;
    });
  };
  std::vector<NameColumns> parts{first, last};
  if (!plain.empty() && first.empty() != last.empty() && !holds(plain[0], (first.empty() ? last : first)[0]))
    parts[first.empty() ? 0 : 1] = plain;
  if (parts[0].empty() || parts[1].empty()) {
    parts = {headed(Heading::whole_name), plain, headed(Heading::person), first, last};
    std::erase(parts, NameColumns{});
    parts.resize(1);
  }
  if (parts[0].empty()) {
    doubt_ = fmt::format("no column under the heading on line {} holds names", heading_->line);
  } else if (std::ranges::any_of(parts, [](const NameColumns& part) { return part.size() > 1; })) {
    doubt_ = fmt::format("line {} has the same heading over several columns", heading_->line);
  } else {
    for (const NameColumns& part : parts) columns_.push_back(part[0]);
  }
}

void ClassFile::go_by_cells() {
  // Names may also be pasted along one line.
  if (const Row only = rows_.front(); rows_.size() == 1 && filled_cells_in(only) > 2) {
    rows_.clear();
    for (const std::string& cell : only.cells) {
      if (!cell.empty()) rows_.push_back({only.line, {cell}});
    }
  }
  // A title is narrower than the rows under it.
  const int usual = filled_cells_in(rows_[rows_.size() / 2]);
  while (usual > 1 && filled_cells_in(rows_.front()) == 1 && rows_.size() > 1 &&
         is_remark(first_cell_in(rows_.front()))) {
    titles_.push_back({rows_.front().line, first_cell_in(rows_.front())});
    rows_.erase(rows_.begin());
  }

  NameColumns filled;
  for (int column = 0; column < width_of(rows_); ++column) {
    if (mostly(rows_, column, [](const std::string& cell) { return !cell.empty(); }))
      filled.push_back(column);
  }
  NameColumns wordy = filled;
  if (filled.size() > 1)
    std::erase_if(wordy, [&](int column) { return !mostly(rows_, column, could_be_name); });
  // A first row of words over columns of numbers or dates is a heading, in a language that is not known here.
  const auto heads = [&](int column) { return could_be_name(cell_at(rows_.front(), column)); };
  const bool has_heading = wordy.size() < filled.size() && std::ranges::all_of(filled, heads);
  if (has_heading) {
    heading_ = rows_.front();
    rows_.erase(rows_.begin());
  }
  // Beside other columns, single words might be groups or towns, unless they differ and no heading calls them
  // so.
  const auto is_surely_names = [&](int column) {
    std::set<std::string> different;
    for (const Row& row : rows_) different.insert(cell_at(row, column));
    return filled.size() == 1 ||
           mostly(rows_, column,
                  [](const std::string& cell) { return cell.find(' ') != std::string::npos; }) ||
           (!has_heading && 4 * different.size() > 3 * rows_.size());
  };
  if (wordy.size() == 1 && is_surely_names(wordy[0])) {
    columns_ = wordy;
  } else {
    doubt_ = wordy.size() < 2
                 ? "no column looks like names"
                 : fmt::format("{} columns could be names, and no heading says which", wordy.size());
  }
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

ClassList ClassFile::read(const NameColumns& columns) const {
  if (columns.empty()) throw Error(doubt_.empty() ? "no column was chosen" : doubt_);
  for (const int column : columns) {
    if (column < 0 || column >= std::ssize(column_titles()))
      throw Error(fmt::format("there is no column {}", column + 1));
  }
  ClassList list{{}, titles_};
  for (const Row& row : rows_) {
    if (heading_ && row.cells == heading_->cells) continue;
    const std::string name = name_from(row, columns);
    // A title or a total leaves the other columns empty, but for a figure.
    const auto words = std::ranges::count_if(row.cells, has_letters);
    const bool remarks = words <= 1 ? is_remark(first_cell_in(row)) : first_cell_in(row).ends_with(':');
    if (!has_letters(name) || remarks || name.find('@', 1) != std::string::npos) {
      list.left_out.push_back({row.line, first_cell_in(row)});
      continue;
    }
    if (list.pupils.size() == most_players)
      throw Error("it is over the limit of " + counted(most_players, "name"), Fault::too_large);
    list.pupils.push_back({at_place(fmt::format("line {}", row.line), [&] { return Name{name}; }), row.line});
  }
  if (list.pupils.empty()) throw Error("there are no names in it", Fault::empty);
  number_namesakes(list.pupils);
  return list;
}

bool has_pupil(const PlayerList& list, const Name& name) {
  return std::ranges::any_of(list.players(), [&](const Player& player) {
    return same_but_for_case(composed(player.name().text()), name.text());
  });
}

void add_pupils(PlayerList& list, std::span<const Player> pupils) {
  PlayerList longer = list;
  for (const Player& pupil : pupils) {
    if (!has_pupil(longer, pupil.name())) longer.add(pupil);
  }
  list = std::move(longer);
}

}  // namespace war

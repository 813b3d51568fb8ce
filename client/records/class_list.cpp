#include "records/class_list.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "records/name_columns.hpp"
#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war {
namespace {

constexpr std::size_t most_rows = 5000;
constexpr int most_columns = 1000;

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
  const std::string& first = *std::ranges::find_if_not(rows.front().cells, &std::string::empty);
  const std::string& last = rows.back().cells.back();
  if (first.find_first_of("<{[") == 0 && !last.empty() && last.find_last_of(">}]") == last.size() - 1)
    throw Error(tr("this is HTML, XML or JSON; save it as CSV, or copy and paste the names"),
                Fault::wrong_kind);
  return table;
}

}  // namespace

ClassFile::ClassFile(std::string_view bytes, Encoding encoding) {
  Table table = checked_table(bytes, encoding);
  rows_ = std::move(table.rows);
  for (Row& row : table.quoted) {
    quoted_lines_.push_back(row.line);
    rows_.insert(std::ranges::upper_bound(rows_, row.line, {}, &Row::line), std::move(row));
  }
  if (const auto place = heading_among(rows_)) {
    heading_ = rows_[*place];
    body_start_ = *place + 1;
  }
  mend_rows(table.reads_as_prose);
  Suggestion suggestion = suggest_columns(body(), heading_);
  columns_ = std::move(suggestion.columns);
  doubt_ = std::move(suggestion.doubt);
}

/// A comma may be part of a name, and names may be pasted along one line.
void ClassFile::mend_rows(bool reads_as_prose) {
  if (heading_.cells.size() == 1 || (heading_.cells.empty() && reads_as_prose && has_surnames_first(rows_))) {
    for (Row& row : rows_) {
      if (reads_as_prose && row.cells.size() == 2 && std::ranges::all_of(row.cells, could_be_name))
        row.cells = {row.cells[0] + ", " + row.cells[1]};
    }
  } else if (heading_.cells.empty() && rows_.size() == 1 && filled_cells_in(rows_.front()) > 2) {
    const Row only = std::exchange(rows_, {}).front();
    for (const std::string& cell : only.cells) {
      if (!cell.empty()) rows_.push_back({static_cast<int>(rows_.size()) + 1, {cell}});
    }
  }
}

std::string ClassFile::sample_of(int column) const {
  constexpr std::size_t most_cells = 3;
  std::vector<std::string> cells;
  for (const Row& row : body()) {
    if (cells.size() < most_cells && !cell_at(row, column).empty()) cells.push_back(row.cells[column]);
  }
  const std::string title = cell_at(heading_, column);
  return fmt::format("{}{}{}", title, title.empty() ? "" : ": ", fmt::join(cells, " | "));
}

bool ClassFile::has_names_in(int column) const { return has_names(body(), column); }

std::vector<ClassRow> ClassFile::read(const NameColumns& columns) const {
  for (const auto& [column, mark] : columns) {
    if (column < 0 || column >= width()) throw Error(tr("there is no column {column}", column + 1));
  }
  std::vector<ClassRow> found;
  for (const Row& row : std::span{rows_}.first(body_start_)) {
    found.push_back({pupils_in(row, columns, false), false,
                     row.line == heading_.line ? tr("it is the heading") : tr("it is above the heading")});
  }
  std::ranges::move(judge_rows(body(), heading_, columns), std::back_inserter(found));
  for (std::size_t place = 0; place < rows_.size(); ++place) {
    if (found[place].is_ticked && std::ranges::count(quoted_lines_, rows_[place].line) > 0)
      found[place] = {found[place].pupils, false, tr("it is inside the quotes of the line above"), true};
  }
  return found;
}

}  // namespace war

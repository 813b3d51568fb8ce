#include "war/storage/name_columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace war {
namespace {

bool is_filled(std::string_view cell) { return !cell.empty(); }
bool has_space(std::string_view cell) { return tidy_name(cell).find(' ') != std::string::npos; }

bool is_whole_name(std::string_view cell) {
  return has_space(cell) && looks_like_name(cell.substr(cell.rfind(' ') + 1));
}

std::vector<std::string> filled_in(std::span<const Row> rows, int column) {
  std::vector<std::string> cells;
  for (const Row& row : rows) {
    if (is_filled(cell_at(row, column))) cells.push_back(cell_at(row, column));
  }
  return cells;
}

bool mostly_differ(const std::vector<std::string>& cells, std::size_t quarters) {
  return 4 * std::set(cells.begin(), cells.end()).size() > quarters * cells.size();
}

/// "Student" is a role, and no heading, where other rows have it too. Under a row as wide, it is a surname.
bool heads_pupils(std::span<const Row> rows, std::size_t at, int column) {
  const Row& row = rows[at];
  const Heading kind = heading_kind(row.cells[column]);
  if (kind != Heading::person) return kind > Heading::person;
  return std::ranges::none_of(rows, [&](const Row& other) {
    const bool is_data_above = other.line < row.line &&
                               filled_cells_in(other) >= std::max(filled_cells_in(row), 2) &&
                               !std::ranges::any_of(other.cells, is_remark);
    return is_data_above || (cell_at(other, column) == row.cells[column] && other.cells != row.cells);
  });
}

/// A first row of words over columns of numbers or dates is a heading, in a language that is not known here.
bool heads_numbers(std::span<const Row> rows) {
  bool any = false;
  for (int column = 0; column < width_of(rows); ++column) {
    if (!mostly(rows, column, is_filled)) continue;
    if (!could_be_name(cell_at(rows.front(), column))) return false;
    any = any || !mostly(rows, column, could_be_name);
  }
  return any && filled_cells_in(rows.front()) > 1;
}

Suggestion by_cells(std::span<const Row> rows, const std::optional<Row>& heading) {
  std::vector<int> filled;
  std::vector<int> wordy;
  for (int column = 0; column < width_of(rows); ++column) {
    if (heading && heading_kind(cell_at(*heading, column)) == Heading::adult) continue;
    if (mostly(rows, column, is_filled)) filled.push_back(column);
    // A short column of whole names may be the rest of the class.
    if (mostly(rows, column, could_be_name) ||
        (has_names(rows, column, heading) && std::ranges::all_of(filled_in(rows, column), is_whole_name)))
      wordy.push_back(column);
  }
  if (wordy.size() > 1)
    return {{},
            tr_n("{count} column could be names, and no heading says which",
                 "{count} columns could be names, and no heading says which", wordy.size())};
  if (filled.size() == 1 && !heading) return {filled};
  // Beside other columns, single words might be groups or towns, unless they differ and no heading calls them
  // so.
  if (!wordy.empty() &&
      (mostly(rows, wordy[0], has_space) || (!heading && mostly_differ(filled_in(rows, wordy[0]), 3))))
    return {wordy};
  return {{}, tr("no column looks like names")};
}

/// With one half of a name under a known heading, a column under an unknown one may be the other.
Suggestion by_half(std::span<const Row> rows, const Row& heading, const std::vector<int>& half) {
  for (int column = 0; column < width_of(rows); ++column) {
    if (heading_kind(cell_at(heading, column)) == Heading::unknown && mostly(rows, column, could_be_name) &&
        has_names(rows, column, heading))
      return {{},
              tr("column {one} has half of each name, and column {other} may have the other", half[0] + 1,
                 column + 1)};
  }
  return {half};
}

/// The columns under the first of these headings that there is.
std::vector<int> columns_headed(std::span<const Row> rows, const Row& heading,
                                std::initializer_list<Heading> kinds) {
  std::vector<int> columns;
  for (const auto* kind = kinds.begin(); kind != kinds.end() && columns.empty(); ++kind) {
    for (int column = 0; column < std::ssize(heading.cells); ++column) {
      if (heading_kind(heading.cells[column]) == *kind &&
          (*kind != Heading::person || mostly(rows, column, could_be_name)))
        columns.push_back(column);
    }
  }
  return columns;
}

Suggestion by_heading(std::span<const Row> rows, const Row& heading) {
  bool repeated = false;
  const auto headed = [&](std::initializer_list<Heading> kinds) {
    return columns_headed(rows, heading, kinds);
  };
  const auto joined = [&](std::initializer_list<std::vector<int>> parts) {
    std::vector<int> columns;
    for (const std::vector<int>& part : parts) {
      repeated = repeated || part.size() > 1;
      columns.insert(columns.end(), part.begin(), part.end());
    }
    return columns;
  };
  const std::vector<int> plain = headed({Heading::name});
  const std::vector<int> whole = headed({Heading::whole_name, Heading::name, Heading::person});
  std::vector<int> first =
      whole.empty() ? headed({Heading::first_name, Heading::called}) : headed({Heading::first_name});
  std::vector<int> last =
      whole.empty() ? headed({Heading::last_name, Heading::last_initial}) : headed({Heading::last_name});
  // Beside a column of either half, "Name" is the other half, unless it holds that one too.
  const auto is_in_plain = [&](int half) {
    return std::ranges::all_of(rows, [&](const Row& row) {
      return cell_at(row, plain[0]).find(cell_at(row, half)) != std::string::npos;
    });
  };
  if (!plain.empty() && first.empty() != last.empty() && !is_in_plain((first.empty() ? last : first)[0]))
    (first.empty() ? first : last) = plain;

  const bool has_both = !first.empty() && !last.empty();
  const std::vector<int> columns =
      has_both || whole.empty()
          ? joined({first, headed({Heading::infix}), last, headed({Heading::second_last_name})})
          : joined({whole});
  if (columns.empty())
    return {{}, tr("no column under the heading on line {line} holds names", heading.line)};
  if (repeated) return {{}, tr("line {line} has the same heading over several columns", heading.line)};
  // "Nombre" often stands over whole names.
  if (has_both || !whole.empty() || (last.empty() && mostly(rows, columns[0], has_space))) return {columns};
  return by_half(rows, heading, columns);
}

}  // namespace

std::string cell_at(const Row& row, int column) {
  return column < std::ssize(row.cells) ? row.cells[column] : "";
}

int width_of(std::span<const Row> rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.cells.size());
  return static_cast<int>(width);
}

bool mostly(std::span<const Row> rows, int column, const std::function<bool(std::string_view)>& test) {
  return 2 * std::ranges::count_if(
                 rows,
                 [&](const Row& row) { return column < std::ssize(row.cells) && test(row.cells[column]); }) >
         std::ssize(rows);
}

bool has_names(std::span<const Row> rows, int column, const std::optional<Row>& heading) {
  const Heading kind = heading ? heading_kind(cell_at(*heading, column)) : Heading::unknown;
  const std::vector<std::string> cells = filled_in(rows, column);
  return kind != Heading::other && kind != Heading::role && kind != Heading::id &&
         2 * std::ranges::count_if(cells, looks_like_name) > std::ssize(cells) &&
         (kind != Heading::unknown || mostly_differ(cells, 1));
}

std::optional<std::size_t> heading_among(std::span<const Row> rows) {
  constexpr std::size_t most_title_rows = 30;
  std::optional<std::size_t> best;
  for (std::size_t at = 0; at < std::min(rows.size(), most_title_rows); ++at) {
    const Row& row = rows[at];
    bool heads = false;
    for (int column = 0; column < std::ssize(row.cells) && !heads; ++column)
      heads = heads_pupils(rows, at, column);
    // Further down, "Nome" or "Child" is somebody's name.
    const auto is_title = [&](const Row& above) {
      return filled_cells_in(above) < filled_cells_in(row) || &above == rows.data() ||
             (has_letters(above.cells[0]) && is_remark(above.cells[0])) ||
             std::ranges::none_of(above.cells, could_be_name);
    };
    if (!heads || !std::ranges::all_of(rows.first(at), is_title)) continue;
    // A title may say "Pupils" too, so the widest is the heading, and of two such lines together the second.
    const int lead = best ? filled_cells_in(row) - filled_cells_in(rows[*best]) : 1;
    if (lead > 0 || (lead == 0 && row.cells != rows[*best].cells && at == *best + 1)) best = at;
  }
  if (best) return best;
  // A title is narrower than the rows under it.
  const auto body = std::ranges::find_if(rows, [](const Row& row) { return filled_cells_in(row) > 1; });
  if (body == rows.end() || !heads_numbers({body, rows.end()})) return std::nullopt;
  return body - rows.begin();
}

Suggestion suggest_columns(std::span<const Row> rows, const std::optional<Row>& heading) {
  const bool is_known = heading && std::ranges::any_of(heading->cells, [](const std::string& cell) {
                          return heading_kind(cell) >= Heading::person;
                        });
  return is_known ? by_heading(rows, *heading) : by_cells(rows, heading);
}

}  // namespace war

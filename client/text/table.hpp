// A text file's lines as rows of cells, with whichever separator it uses.
#pragma once

#include <functional>
#include <span>

#include "war/text/lines.hpp"

namespace war {

struct Row {
  int line = 0;
  std::vector<std::string> cells;  // with plain, single spaces
};

[[nodiscard]] int filled_cells_in(const Row& row);
/// Empty beyond the row's end.
[[nodiscard]] std::string cell_at(const Row& row, int column);
[[nodiscard]] int width_of(std::span<const Row> rows);
/// Whether most of the column's cells pass the test.
[[nodiscard]] bool mostly(std::span<const Row> rows, int column,
                          const std::function<bool(std::string_view)>& test);
/// It does not count the empty cell.
[[nodiscard]] std::size_t different_cells_in(std::span<const Row> rows, int column);

struct Table {
  std::vector<Row> rows;
  /// Lines inside a quoted cell that have as many cells as a row, as they would if the quote were a slip.
  std::vector<Row> quoted;
  /// Whether it is commas that part the cells, each with a space after it and no quotes, as in a sentence.
  bool reads_as_prose = false;
};

/// Only the rows that have something in them. A quoted cell may run over several lines. Columns may also be
/// lined up with spaces.
[[nodiscard]] Table table_in(std::span<const Line> lines);

}  // namespace war

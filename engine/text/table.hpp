// A text file's lines as rows of cells, with whichever separator it uses.
#pragma once

#include <span>

#include "war/text/lines.hpp"

namespace war {

struct Row {
  int line = 0;
  std::vector<std::string> cells;  // with plain, single spaces
};

[[nodiscard]] int filled_cells_in(const Row& row);

struct Table {
  std::vector<Row> rows;
  /// Lines inside a quoted cell that have as many cells as a row, as they would if the quote were a slip.
  std::vector<Row> quoted;
  /// Whether it is commas that part the cells, each with a space after it and no quotes, as in a sentence.
  bool reads_as_prose = false;
};

/// As `rows_in`, from lines that are text already.
[[nodiscard]] Table table_in(std::span<const Line> lines);

/// Only the rows that have something in them. A quoted cell may run over several lines. Columns may also be
/// lined up with spaces. Throws what `decode_text` does.
[[nodiscard]] std::vector<Row> rows_in(std::string_view bytes);

}  // namespace war

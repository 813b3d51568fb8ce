// A text file's lines as rows of cells, with whichever separator it uses.
#pragma once

#include "war/text/lines.hpp"

namespace war {

struct Row {
  int line = 0;
  std::vector<std::string> cells;  // with plain, single spaces
};

[[nodiscard]] int filled_cells_in(const Row& row);

/// Only the rows that have something in them. A quoted cell may run over several lines. Columns may also be
/// lined up with spaces. Throws what `decode_text` does.
[[nodiscard]] std::vector<Row> rows_in(std::string_view bytes);

}  // namespace war

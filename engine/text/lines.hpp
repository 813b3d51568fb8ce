// Text files as people save them, from an editor, a spreadsheet or a script: their lines, and a line's cells.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "war/text/encoding.hpp"

namespace war {

struct Line {
  int number = 0;  // from 1
  std::string text;
};

/// In any encoding that `decode_text` reads, and throws what that does.
[[nodiscard]] std::vector<Line> lines_of(std::string_view bytes);
[[nodiscard]] std::vector<Line> lines_of(std::string_view bytes, Encoding encoding);

/// The first of `signs` that is outside quotes, or npos. A quote counts only around whole words, so the one
/// in O'Neil is just a letter.
[[nodiscard]] std::size_t find_unquoted(std::string_view line, std::string_view signs);

/// Trimmed, and without the quotes around it, if it has any.
[[nodiscard]] std::string unquoted(std::string_view text);

/// Each is unquoted. Empty ones are kept, so that columns line up.
[[nodiscard]] std::vector<std::string> cells_of(std::string_view line, std::string_view separators = ",;\t|");

}  // namespace war

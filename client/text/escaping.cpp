#include "text/escaping.hpp"

#include "war/text/unicode.hpp"

namespace war {

std::string csv_cell(std::string_view text) {
  const std::string shown = printable(text);
  // A spreadsheet runs a cell that starts like a formula, quoted or not, unless an apostrophe leads.
  std::string cell = shown.find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char letter : shown) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

std::string html_text(std::string_view text) {
  std::string safe;
  for (const char letter : printable(text)) {
    const bool is_markup = std::string_view{"&<>\"'"}.find(letter) != std::string_view::npos;
    safe += is_markup ? "&#" + std::to_string(letter) + ";" : std::string(1, letter);
  }
  return safe;
}

}  // namespace war

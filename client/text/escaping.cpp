#include "text/escaping.hpp"

#include <charconv>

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

std::string percent_decoded(std::string_view text) {
  std::string bytes;
  while (!text.empty()) {
    unsigned char byte = 0;
    const bool is_escape = text.size() >= 3 && text.front() == '%' &&
                           std::from_chars(&text[1], &text[1] + 2, byte, 16).ptr == &text[1] + 2;
    bytes += is_escape ? static_cast<char>(byte) : text.front();
    text.remove_prefix(is_escape ? 3 : 1);
  }
  return bytes;
}

}  // namespace war

#include "war/text/lines.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "war/text/unicode.hpp"

namespace war {
namespace {

struct Quotes {
  std::string_view open;
  std::string_view close;
};

constexpr auto known_quotes = std::to_array<Quotes>({{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}});

bool parts_words(char sign) { return std::string_view{" \t,;|:=#[]{}"}.find(sign) != std::string_view::npos; }

struct Quotation {
  std::size_t length = 0;  // with its quotes; 0 if there is none
  std::string inside;
};

Quotation quotation_starting(std::string_view text) {
  for (const auto& [open, close] : known_quotes) {
    if (!text.starts_with(open)) continue;
    std::string inside;
    for (std::string_view rest = text.substr(open.size()); !rest.empty();) {
      const bool closes = rest.starts_with(close);
      const std::string_view after = rest.substr(closes ? close.size() : 1);
      if (closes && (after.empty() || parts_words(after.front())))
        return {text.size() - after.size(), inside};
      inside += rest.substr(0, rest.size() - after.size());
      // Spreadsheets write a quote twice.
      rest = closes && after.starts_with(close) ? after.substr(close.size()) : after;
    }
  }
  return {};
}

}  // namespace

std::vector<Line> lines_of(std::string_view bytes) { return lines_of(bytes, encoding_of(bytes)); }

std::vector<Line> lines_of(std::string_view bytes, Encoding encoding) {
  std::vector<Line> lines;
  std::istringstream text{decode_text(bytes, encoding)};
  for (std::string line; std::getline(text, line);)
    lines.push_back({static_cast<int>(lines.size()) + 1, line});
  return lines;
}

std::size_t find_unquoted(std::string_view line, std::string_view signs) {
  // No cell that matters is longer, and a line of quotes that never close is not searched over and over.
  constexpr std::size_t longest_quotation = 2048;
  for (std::size_t at = 0; at < line.size();) {
    if (signs.find(line[at]) != std::string_view::npos) return at;
    const bool starts_word = at == 0 || parts_words(line[at - 1]);
    at += std::max<std::size_t>(
        starts_word ? quotation_starting(line.substr(at, longest_quotation)).length : 0, 1);
  }
  return std::string_view::npos;
}

std::string unquoted(std::string_view text) {
  const std::string bare = trimmed(text);
  const Quotation quotation = quotation_starting(bare);
  return quotation.length == bare.size() ? trimmed(quotation.inside) : bare;
}

std::vector<std::string> cells_of(std::string_view line, std::string_view separators) {
  std::vector<std::string> cells;
  for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
    end = find_unquoted(line, separators);
    cells.push_back(unquoted(line.substr(0, end)));
  }
  return cells;
}

}  // namespace war

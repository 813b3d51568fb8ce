#include "war/text/table.hpp"

#include <algorithm>
#include <optional>

#include "war/text/unicode.hpp"

namespace war {
namespace {

std::string with_plain_spaces(std::string_view text) {
  std::u32string plain;
  for (const char32_t point : code_points(composed(text))) {
    // Marks of direction, and of where a line may break, come along with copied text.
    if (std::u32string_view{U"\u00AD\u200B\u200E\u200F\u2060\uFEFF"}.find(point) != std::u32string_view::npos)
      continue;
    if (!is_space(point)) {
      plain += point;
    } else if (!plain.empty() && plain.back() != ' ') {
      plain += ' ';
    }
  }
  return trimmed(to_utf8(plain));
}

bool has_open_quote(std::string_view text) { return std::ranges::count(text, '"') % 2 == 1; }

/// A quote that does not start a cell, or does not close within a few lines, is only a letter.
std::vector<Line> with_cells_whole(std::vector<Line> lines) {
  constexpr std::size_t most_lines = 12;
  std::vector<Line> whole;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    Line& line = whole.emplace_back(std::move(lines[at]));
    if (!has_open_quote(line.text)) continue;
    const std::size_t quote = line.text.find('"');
    if (quote > 0 && std::string_view{",;\t|"}.find(line.text[quote - 1]) == std::string_view::npos) continue;
    const auto rest = std::span{lines}.subspan(at + 1, std::min(most_lines, lines.size() - at - 1));
    const auto last = std::ranges::find_if(rest, has_open_quote, &Line::text);
    if (last == rest.end()) continue;
    for (const Line& more : std::span{rest.begin(), last + 1}) line.text += " " + more.text;
    at += last - rest.begin() + 1;
  }
  return whole;
}

/// The one that most lines have. A comma is often inside a cell too, so the others go before it, and it
/// counts only if most lines have one from the first that does.
std::optional<char> separator_in(std::span<const Line> lines) {
  std::optional<char> best;
  std::ptrdiff_t most = 0;
  for (const char sign : {'\t', ';', '|', ','}) {
    const auto has_sign = [&](const Line& line) {
      return find_unquoted(line.text, {&sign, 1}) != std::string_view::npos;
    };
    const auto count = std::ranges::count_if(lines, has_sign);
    const auto below = lines.end() - std::ranges::find_if(lines, has_sign);
    const bool is_stray = (count == 1 && lines.size() > 1) || 2 * count <= below;
    if (count <= most || (sign == ',' && (count <= 2 * most || is_stray))) continue;
    best = sign;
    most = count;
  }
  return best;
}

std::string with_tabs_for_gaps(std::string text) {
  text = trimmed(text);
  for (auto gap = text.find("  "); gap != std::string::npos; gap = text.find("  ", gap))
    text.replace(gap, text.find_first_not_of(' ', gap) - gap, "\t");
  return text;
}

}  // namespace

int filled_cells_in(const Row& row) {
  return static_cast<int>(std::ssize(row.cells) - std::ranges::count(row.cells, ""));
}

std::vector<Row> rows_in(std::string_view bytes) {
  std::vector<Line> lines = with_cells_whole(lines_of(bytes));
  // Excel may say "sep=;" first.
  std::erase_if(lines, [](const Line& line) {
    return trimmed(line.text).empty() || unquoted(line.text).starts_with("sep=");
  });
  const std::optional<char> separator = separator_in(lines);
  const auto has_wide_gap = [](const Line& line) {
    return trimmed(line.text).find("   ") != std::string::npos;
  };
  const bool lined_up = !separator && 2 * std::ranges::count_if(lines, has_wide_gap) > std::ssize(lines);

  std::vector<Row> rows;
  for (const Line& line : lines) {
    Row row{line.number, cells_of(lined_up ? with_tabs_for_gaps(line.text) : line.text,
                                  std::string(1, separator.value_or('\t')))};
    for (std::string& cell : row.cells) cell = with_plain_spaces(cell);
    if (filled_cells_in(row) > 0) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace war

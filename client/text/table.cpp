#include "text/table.hpp"

#include <algorithm>
#include <optional>
#include <set>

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

/// A quote that does not start a cell, or does not close within a few lines, is only a letter. `inside` gets
/// the lines that were joined to others.
std::vector<Line> with_cells_whole(std::span<const Line> lines, std::vector<Line>& inside) {
  constexpr std::size_t most_lines = 12;
  std::vector<Line> whole;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    Line& line = whole.emplace_back(lines[at]);
    if (!has_open_quote(line.text)) continue;
    const std::size_t quote = line.text.find('"');
    if (quote > 0 && std::string_view{",;\t|"}.find(line.text[quote - 1]) == std::string_view::npos) continue;
    const auto rest = lines.subspan(at + 1, std::min(most_lines, lines.size() - at - 1));
    const auto last = std::ranges::find_if(rest, has_open_quote, &Line::text);
    if (last == rest.end()) continue;
    for (const Line& more : std::span{rest.begin(), last + 1}) line.text += " " + more.text;
    inside.insert(inside.end(), rest.begin(), last + 1);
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

bool mostly(std::span<const Row> rows, int column, const std::function<bool(std::string_view)>& test) {
  return 2 * std::ranges::count_if(rows, [&](const Row& row) { return test(cell_at(row, column)); }) >
         std::ssize(rows);
}

std::size_t different_cells_in(std::span<const Row> rows, int column) {
  std::set<std::string> cells;
  for (const Row& row : rows) cells.insert(cell_at(row, column));
  return cells.size() - cells.count("");
}

Table table_in(std::span<const Line> lines) {
  std::vector<Line> inside;
  std::vector<Line> whole = with_cells_whole(lines, inside);
  // Excel may say "sep=;" first.
  std::erase_if(whole, [](const Line& line) {
    return trimmed(line.text).empty() || unquoted(line.text).starts_with("sep=");
  });
  const std::optional<char> separator = separator_in(whole);
  const auto has_wide_gap = [](const Line& line) {
    return trimmed(line.text).find("   ") != std::string::npos;
  };
  const bool lined_up = !separator && 2 * std::ranges::count_if(whole, has_wide_gap) > std::ssize(whole);
  const auto row_of = [&](const Line& line) {
    Row row{line.number, cells_of(lined_up ? with_tabs_for_gaps(line.text) : line.text,
                                  std::string(1, separator.value_or('\t')))};
    for (std::string& cell : row.cells) cell = with_plain_spaces(cell);
    return row;
  };

  Table table;
  for (const Line& line : whole) {
    if (Row row = row_of(line); filled_cells_in(row) > 0) table.rows.push_back(std::move(row));
  }
  for (const Line& line : inside) {
    Row row = row_of(line);
    const auto around = std::ranges::upper_bound(table.rows, line.number, {}, &Row::line);
    if (around != table.rows.begin() && row.cells.size() == std::prev(around)->cells.size())
      table.quoted.push_back(std::move(row));
  }
  table.reads_as_prose = separator == ',' && std::ranges::all_of(whole, [](const Line& line) {
                           const std::size_t comma = line.text.find(',');
                           return comma == std::string::npos ||
                                  (comma == line.text.rfind(',') && comma == line.text.find(", ") &&
                                   line.text.find('"') == std::string::npos);
                         });
  return table;
}

std::string cell_at(const Row& row, int column) {
  return column < std::ssize(row.cells) ? row.cells[column] : "";
}

int width_of(std::span<const Row> rows) {
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.cells.size());
  return static_cast<int>(width);
}

}  // namespace war

#include "war/saves/hand_rows.hpp"

#include <utility>

#include "war/error.hpp"

namespace war {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::vector<std::string> filled_cells(std::string_view text, std::string_view separators = ",;\t|") {
  std::vector<std::string> cells = cells_of(text, separators);
  std::erase(cells, "");
  return cells;
}

HandRow plain_row(int line, std::string_view text) {
  if (find_unquoted(text, ":") != nowhere) {
    const auto colon = text.rfind(':');
    // An empty column may stand before it.
    const auto start = text.find_first_not_of(",;\t");
    return {line, unquoted(text.substr(start, colon - start)), filled_cells(text.substr(colon + 1))};
  }
  HandRow row{line, {}, filled_cells(text)};
  // A spreadsheet may have put the name in quotes together with cards.
  if (const auto colon = row.cells.empty() ? nowhere : row.cells.front().rfind(':'); colon != nowhere) {
    row.name = row.cells.front().substr(0, colon);
    row.cells.front().erase(0, colon + 1);
  }
  return row;
}

/// Brackets that no colon comes after: those in "Ann [red]: AS" belong to a name.
bool has_list(std::string_view text) {
  const auto colon = text.rfind(':');
  return find_unquoted(text, "[") != nowhere && (colon == nowhere || text.find('[', colon) != nowhere);
}

class RowReader {
 public:
  void read(const Line& line) {
    std::string_view text = std::string_view{line.text}.substr(0, find_unquoted(line.text, "#"));
    if (depth_ == 0 && !has_list(text)) {
      if (!filled_cells(text, "{},").empty()) add(plain_row(line.number, text));
      return;
    }
    for (std::size_t bracket = 0; bracket != nowhere; text.remove_prefix(bracket + 1)) {
      bracket = find_unquoted(text, "[]");
      const std::string_view before = text.substr(0, bracket);
      if (bracket != nowhere && text[bracket] == '[') {
        open(line.number, before);
      } else {
        const auto cells = filled_cells(before, ",;\t|{}");
        list_.cells.insert(list_.cells.end(), cells.begin(), cells.end());
        if (bracket != nowhere) depth_ = std::max(depth_ - 1, 0);
        if (bracket != nowhere || depth_ == 0) add(std::exchange(list_, {line.number, {}, {}}));
      }
    }
  }

  [[nodiscard]] std::vector<HandRow> finish() {
    if (depth_ > 0) throw Error(tr("line {line}: a [ has no ] to close it", list_.line));
    return std::move(rows_);
  }

 private:
  /// The name of a list of lists, as in "hands = [[", is nobody's, and so is dropped by the next bracket.
  void open(int line, std::string_view label) {
    ++depth_;
    list_.name.reset();
    add(std::exchange(list_, {line, {}, {}}));
    for (const std::string& cell : filled_cells(label, ",;\t|{}:="))
      list_.name = list_.name ? *list_.name + ", " + cell : cell;
  }

  void add(HandRow row) {
    if (row.name || !row.cells.empty()) rows_.push_back(std::move(row));
  }

  std::vector<HandRow> rows_;
  HandRow list_;
  int depth_ = 0;
};

}  // namespace

std::vector<HandRow> hand_rows(std::span<const Line> lines) {
  RowReader reader;
  for (const Line& line : lines) reader.read(line);
  return reader.finish();
}

}  // namespace war

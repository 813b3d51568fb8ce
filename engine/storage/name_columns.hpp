// Finding the heading of a class list, and the columns that it suggests. Private to the engine.
#pragma once

#include <functional>
#include <optional>

#include "war/storage/name_words.hpp"
#include "war/text/phrase.hpp"
#include "war/text/table.hpp"

namespace war {

[[nodiscard]] std::string cell_at(const Row& row, int column);
[[nodiscard]] int width_of(std::span<const Row> rows);
/// Whether most of the column's cells pass the test.
[[nodiscard]] bool mostly(std::span<const Row> rows, int column,
                          const std::function<bool(std::string_view)>& test);
/// Whether the column reads as people's names do, and not as groups, which come again and again.
[[nodiscard]] bool has_names(std::span<const Row> rows, int column, const std::optional<Row>& heading);

/// The place of the row that heads the names, if one does.
[[nodiscard]] std::optional<std::size_t> heading_among(std::span<const Row> rows);

/// Either the columns that make up a name, in order, or why that must be asked.
struct Suggestion {
  std::vector<int> columns;
  Phrase doubt{};
};
[[nodiscard]] Suggestion suggest_columns(std::span<const Row> rows, const std::optional<Row>& heading);

}  // namespace war

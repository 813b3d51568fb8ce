// Finding the heading of a class list, and the marks for its columns. Private to the engine.
#pragma once

#include <functional>

#include "war/storage/class_list.hpp"
#include "war/storage/name_words.hpp"

namespace war {

/// Whether most of the column's cells pass the test.
[[nodiscard]] bool mostly(std::span<const Row> rows, int column,
                          const std::function<bool(std::string_view)>& test);
[[nodiscard]] std::size_t different_cells_in(std::span<const Row> rows, int column);
/// Whether the column reads as people's names do, and not as groups, which come again and again.
[[nodiscard]] bool has_names(std::span<const Row> rows, int column);

/// The place of the row that heads the names, if one does.
[[nodiscard]] std::optional<std::size_t> heading_among(std::span<const Row> rows);

struct Suggestion {
  NameColumns columns;
  Phrase doubt{};  // It says why the marks may be wrong or missing.
};
/// `heading` has no cells if the list has none.
[[nodiscard]] Suggestion suggest_columns(std::span<const Row> rows, const Row& heading);

}  // namespace war

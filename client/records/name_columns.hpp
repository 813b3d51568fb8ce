// Finding the heading of a class list, and the marks for its columns.
#pragma once

#include "records/class_list.hpp"
#include "records/name_words.hpp"

namespace war {

/// Whether the column reads as people's names do, and not as groups, which come again and again.
[[nodiscard]] bool has_names(std::span<const Row> rows, int column);

/// As in "Adler, Zoë", where a comma follows one word, and what comes after it differs from line to line.
[[nodiscard]] bool has_surnames_first(std::span<const Row> rows);

/// The place of the row that heads the names, if one does.
[[nodiscard]] std::optional<std::size_t> heading_among(std::span<const Row> rows);

struct Suggestion {
  NameColumns columns;
  Phrase doubt{};  // It says why the marks may be wrong or missing.
};
/// `heading` has no cells if the list has none.
[[nodiscard]] Suggestion suggest_columns(std::span<const Row> rows, const Row& heading);

}  // namespace war

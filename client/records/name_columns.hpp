// Which columns of a class list hold names, and which of its rows are pupils'.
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

/// With `trusts_order`, a comma or capitals are taken to show which part is the family name.
[[nodiscard]] std::vector<ListedPupil> pupils_in(const Row& row, const NameColumns& columns,
                                                 bool trusts_order);

/// One for each of the rows under `heading`, which has no cells if the list has none.
[[nodiscard]] std::vector<ClassRow> judge_rows(std::span<const Row> rows, const Row& heading,
                                               const NameColumns& columns);

}  // namespace war

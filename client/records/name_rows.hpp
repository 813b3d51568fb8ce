// Which rows of a class list are pupils', and what their names are.
#pragma once

#include "records/class_list.hpp"

namespace war {

/// With `trusts_order`, a comma or capitals are taken to show which part is the family name.
[[nodiscard]] std::vector<ListedPupil> pupils_in(const Row& row, const NameColumns& columns,
                                                 bool trusts_order);

/// One for each of the rows under `heading`, which has no cells if the list has none.
[[nodiscard]] std::vector<ClassRow> judge_rows(std::span<const Row> rows, const Row& heading,
                                               const NameColumns& columns);

}  // namespace war

// Every dated answer as a row of a spreadsheet.
#pragma once

#include "maths/workbook.hpp"

namespace war {

/// `typed` is as in an Answer. A choice gets a word in front, or a spreadsheet would take 1/2 for a date.
[[nodiscard]] std::string typed_text(const Fact& fact, int typed);

/// It begins with the byte-order mark.
[[nodiscard]] std::string answers_csv_heading();
void add_answers_csv(std::string& csv, const Name& pupil, const Workbook& workbook);

}  // namespace war

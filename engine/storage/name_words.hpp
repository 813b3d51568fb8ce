// Telling names, and the headings of columns of names, from whatever else is in a class list. Private to the
// engine.
#pragma once

#include <string>
#include <string_view>

namespace war {

enum class Heading {
  other,
  person,  // such as "Pupil", which may also stand over a number
  name,    // a whole name, or a family name if first names have a column too
  whole_name,
  first_name,
  last_name,
};

/// In English, and the larger languages of Europe.
[[nodiscard]] Heading heading_kind(std::string_view cell);

/// Without the number or bullet of a list, or what spreadsheets put round text. "Adler, Zoë" is turned round.
[[nodiscard]] std::string tidy_name(std::string_view cell);
[[nodiscard]] bool has_letters(std::string_view cell);
/// Whether it has letters, and is no address, date or code.
[[nodiscard]] bool could_be_name(std::string_view cell);
/// Whether it reads like a title or a total, such as "Class 3B" or "Pupils: 24".
[[nodiscard]] bool is_remark(std::string_view cell);

}  // namespace war

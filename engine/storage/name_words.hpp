// What the words of a class list say: which are headings, and which could be names. Private to the engine.
#pragma once

#include <string>
#include <string_view>

namespace war {

enum class Heading {
  unknown,
  other,  // known to be no name, such as "Class"
  adult,  // about a parent or a teacher
  id,
  role,
  // The rest stand over pupils' names.
  person,  // such as "Pupil", which may also stand over a number, or be a role
  name,    // a whole name, or a family name if first names have a column too
  whole_name,
  first_name,
  called,  // what the child likes to be called
  infix,   // "van der"
  last_name,
  second_last_name,
  last_initial,
};

/// In English, and the larger languages of Europe.
[[nodiscard]] Heading heading_kind(std::string_view cell);

/// Without the number or bullet of a list, or what spreadsheets put round text. "Adler, Zoë" is turned round.
[[nodiscard]] std::string tidy_name(std::string_view cell);
[[nodiscard]] bool has_letters(std::string_view cell);
/// Whether it has letters, and is no address, date or code.
[[nodiscard]] bool could_be_name(std::string_view cell);
/// Whether it also starts as a name does, and is more than an initial.
[[nodiscard]] bool looks_like_name(std::string_view cell);
/// Whether it reads like a title or a total, such as "Class 3B" or "Pupils: 24".
[[nodiscard]] bool is_remark(std::string_view cell);
/// As in "Mrs Hill" or "Jo Hill (teacher)".
[[nodiscard]] bool names_an_adult(std::string_view name);
/// A line such as "Teachers".
[[nodiscard]] bool heads_adults(std::string_view cell);
/// The "Test Student" that some systems add to each class.
[[nodiscard]] bool is_dummy(std::string_view name);

}  // namespace war

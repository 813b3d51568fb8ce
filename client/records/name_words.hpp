// What the words of a class list say: which are headings, and which could be names.
#pragma once

#include <string>
#include <string_view>

namespace war {

enum class Heading {
  unknown,
  other,  // It is known to be no name, as "Class" is.
  adult,
  id,
  // The rest stand over pupils' names.
  person,  // It is a word such as "Pupil", which may also be a role.
  name,    // It is a whole name, or the other half where one half has a column of its own.
  given_first,
  family_first,
  given_name,
  family_name,
};

inline constexpr std::string_view decimal_digits = "0123456789";

[[nodiscard]] bool has_any_of(std::string_view cell, std::string_view signs);

/// In English, and the larger languages of Europe.
[[nodiscard]] Heading heading_kind(std::string_view cell);
/// Whether it has only the words of a heading for names, as "Child" has and "Ben Child" has not.
[[nodiscard]] bool is_plain_heading(std::string_view cell);

/// Without the number or bullet of a list, and only as far as any bracket, date or address.
[[nodiscard]] std::string name_in(std::string_view cell);
[[nodiscard]] bool has_several_words(std::string_view cell);
/// Whether its name has letters, and is no code.
[[nodiscard]] bool could_be_name(std::string_view cell);
/// Whether it also has a capital where its script has any, and is more than an initial.
[[nodiscard]] bool looks_like_name(std::string_view cell);
/// Whether it reads like a title or a total, such as "Class 3B" or "Pupils: 24".
[[nodiscard]] bool is_remark(std::string_view cell);
[[nodiscard]] bool is_title(std::string_view word);
/// As in "Mrs Hill" or "Jo Hill (teacher)".
[[nodiscard]] bool names_an_adult(std::string_view cell);
/// A line such as "Teachers".
[[nodiscard]] bool heads_adults(std::string_view cell);
/// The "Test Student" that some systems add to each class.
[[nodiscard]] bool is_dummy(std::string_view name);

}  // namespace war

// Small words that change with the sound that follows them. A translator cannot allow for that where a name
// or a number is to follow.
#pragma once

#include <string>
#include <string_view>

namespace war {

/// As Spanish turns "Ana y " and "Inés" into "Ana e Inés", and French "de " and "Anne" into "d’Anne".
void append_argument(std::string& words, std::string_view argument, std::string_view language_tag);

}  // namespace war

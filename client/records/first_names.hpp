// Finding the first name in a whole name. A first name is all that a live class is sent of a pupil's name.
#pragma once

#include <optional>

#include "war/text/name.hpp"

namespace war {

enum class NameOrder { given_first, family_first };

/// Nothing if the name cannot be parted, as a Chinese one with no space cannot. A family name may be several
/// words, so where it comes first and nothing shows its end, only the last word is taken.
[[nodiscard]] std::optional<Name> first_name_in(std::string_view whole, NameOrder order);

/// The order that a comma or capitals show, as in "Adler, Zoë" or "Zoë ADLER".
[[nodiscard]] std::optional<NameOrder> order_shown_by(std::string_view whole);

/// The name's word if it plainly has only one, so that no family name can be hidden in it.
[[nodiscard]] std::optional<Name> only_word_of(std::string_view whole);

}  // namespace war

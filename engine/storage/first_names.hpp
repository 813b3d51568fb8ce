// The names by which pupils find themselves on a device that is not the teacher's.
#pragma once

#include <optional>

#include "war/text/name.hpp"

namespace war {

/// Its first word, unless a comma or capitals show that the surname comes first. Nothing for a name in a
/// script that puts the surname first and may leave no space after it.
[[nodiscard]] std::optional<Name> first_name_of(const Name& name);

}  // namespace war

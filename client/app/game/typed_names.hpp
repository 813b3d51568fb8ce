// Several names in one line, as people type them.
#pragma once

#include "records/who_is_who.hpp"
#include "war/text/language.hpp"

namespace war {

/// They may be parted by commas, "&" or the word "and", unless the whole line is the name of someone on the
/// `list`. Throws Error if any is no name.
[[nodiscard]] std::vector<Name> names_in(const std::string& typed, const PlayerList& list,
                                         const Language& language);

}  // namespace war

// What differs from one country to the next, among people who read the same language.
#pragma once

#include "war/text/language.hpp"

namespace war {

/// `locales` are the system's, the best first, as in "es-MX" or "es_MX.UTF-8".
[[nodiscard]] Notation in_region_of(std::span<const std::string> locales, const LanguageInfo& language,
                                    Notation usual);

}  // namespace war

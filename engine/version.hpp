#pragma once

#include <string_view>

namespace war {

/// The release of the library, as "major.minor.patch".
[[nodiscard]] std::string_view version();

}  // namespace war

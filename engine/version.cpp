#include "war/version.hpp"

namespace war {

std::string_view version() { return WAR_VERSION; }

}  // namespace war

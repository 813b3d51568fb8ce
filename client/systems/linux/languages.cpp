// The languages that the environment asks for, as gettext reads it.
#include <cstdlib>
#include <sstream>

#include "systems/desktop/system.hpp"

namespace war {

std::vector<std::string> system_languages() {
  const auto value_of = [](const char* name) {
    const char* const value = std::getenv(name);
    return std::string{value != nullptr ? value : ""};
  };
  std::string locale;
  for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = value_of(name);
  }
  if (locale == "C" || locale == "POSIX") return {};
  std::vector<std::string> wanted;
  std::istringstream list{value_of("LANGUAGE")};
  for (std::string one; std::getline(list, one, ':');) wanted.push_back(one);
  wanted.push_back(locale);
  return wanted;
}

}  // namespace war

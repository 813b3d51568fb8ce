// The languages that Windows shows its own words in.
#include "systems/desktop/system.hpp"
#include "war/os/windows/calls.hpp"

namespace war {

std::vector<std::string> system_languages() {
  ULONG count = 0;
  ULONG size = 1000;
  std::wstring names(size, L'\0');
  std::vector<std::string> wanted;
  if (GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, names.data(), &size) == FALSE) return wanted;
  for (std::size_t at = 0; names[at] != L'\0'; at = names.find(L'\0', at) + 1)
    wanted.push_back(os::narrow(&names[at]));
  return wanted;
}

}  // namespace war

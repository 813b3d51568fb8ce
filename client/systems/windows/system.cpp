// The parts of system.hpp that take Windows only a few lines.
#include "systems/desktop/system.hpp"
#include "os/terminal.hpp"
#include "war/os/windows/calls.hpp"

namespace war {
namespace {

void show_box(const std::string& text, UINT icon) {
  MessageBoxW(nullptr, os::wide(text).c_str(), L"War", MB_OK | MB_SETFOREGROUND | icon);
}

}  // namespace

/// A program with no console has only message boxes, unless a script has given it somewhere to write.
void show_information(const std::string& text) {
  const DWORD output = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE));
  if (output != FILE_TYPE_DISK && output != FILE_TYPE_PIPE) return show_box(text, MB_ICONINFORMATION);
  static_cast<void>(os::write_output(text));
}

void show_failure(const std::string& cause, const std::string& for_people) {
  os::write_error(verbatim("war: ") + cause + "\n");
  show_box(for_people, MB_ICONERROR);
}

Credits system_credits() {
  return {{{"MinGW-w64", verbatim("ZPL, MIT-style")},
           {verbatim("libgcc, libstdc++"), tr("GPL 3, with its exception")}},
          tr("The libraries' notices are in licences.txt, beside the program.")};
}

bool system_reduces_motion() {
  BOOL animates = TRUE;
  SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
  return animates == FALSE;
}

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

std::shared_ptr<void> prepare_system() {
  // GLFW unloads this library as it ends, while Wine's copy still has a thread in it. So it is held for good.
  LoadLibraryExW(L"xinput1_4.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
  return nullptr;
}

/// Its sound service is always there.
bool has_sound_system() { return true; }

void quieten_sound_libraries() {}

}  // namespace war

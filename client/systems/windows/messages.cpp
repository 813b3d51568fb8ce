#include "os/terminal.hpp"
#include "systems/desktop/system.hpp"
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
  if (output == FILE_TYPE_DISK || output == FILE_TYPE_PIPE) return static_cast<void>(os::write_output(text));
  show_box(text, MB_ICONINFORMATION);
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

}  // namespace war

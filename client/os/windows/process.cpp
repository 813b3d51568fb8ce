#include "os/process.hpp"

#include "war/os/windows/calls.hpp"

#include <io.h>
#include <shlobj.h>

#include <memory>

namespace war::os {
namespace {

/// The variable comes first, so that a script or a copy on a memory stick can move the folder.
std::filesystem::path folder_from(const wchar_t* variable, const KNOWNFOLDERID& known) {
  const std::wstring named =
      text_from([&](wchar_t* text, DWORD room) { return GetEnvironmentVariableW(variable, text, room); });
  if (!named.empty()) return tidy_path(path_from(named));
  wchar_t* name = nullptr;
  const HRESULT result = SHGetKnownFolderPath(known, KF_FLAG_DONT_VERIFY, nullptr, &name);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> owner{name, CoTaskMemFree};
  if (result != S_OK) fail(tr("cannot find your folders"), result);
  return path_from(name);
}

}  // namespace

UserFolders user_folders() {
  // Roaming, so that at a school it follows the pupil from one computer to the next.
  const std::filesystem::path own = folder_from(L"APPDATA", FOLDERID_RoamingAppData) / L"War";
  return {folder_from(L"USERPROFILE", FOLDERID_Profile), own, own};
}

bool is_terminal(std::FILE* stream) {
  // _isatty would take NUL for one.
  return is_console(LongToHandle(static_cast<long>(_get_osfhandle(_fileno(stream)))));
}

// Windows never gives a closed stream's place to another file.
void hold_standard_streams() {}

void report_failed_writes() {
  // Otherwise a drive with no disk in it puts up a box of the system's own.
  SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS);
}

}  // namespace war::os

#include "support/windows/launch.hpp"

#include <array>

namespace war::test {
namespace {

BOOL WINAPI carry_on(DWORD /*control*/) { return TRUE; }

/// So that Ctrl+C cannot reach whatever started the tests.
void take_own_console() {
  [[maybe_unused]] static const bool taken = [] {
    FreeConsole();
    if (AllocConsole() == FALSE) os::fail("open a console");
    SetConsoleCtrlHandler(nullptr, FALSE);  // the tests may have been started with Ctrl+C ignored
    return SetConsoleCtrlHandler(carry_on, TRUE) != FALSE;
  }();
}

/// As CommandLineToArgvW reads it: backslashes count double only in front of a quotation mark.
std::string as_one_argument(const std::string& text) {
  std::string written = "\"";
  std::size_t backslashes = 0;
  for (const char letter : text) {
    if (letter == '"') written.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    written += letter;
  }
  return written.append(backslashes, '\\').append("\" ");
}

}  // namespace

os::Descriptor launch(const std::vector<std::string>& command, const std::filesystem::path& folder,
                      const os::Descriptor& in, const os::Descriptor& out, const os::Descriptor& err) {
  take_own_console();
  std::wstring line;
  for (const std::string& argument : command) line += os::wide(as_one_argument(argument));
  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdInput = os::handle_of(in);
  streams.hStdOutput = os::handle_of(out);
  streams.hStdError = os::handle_of(err);
  for (HANDLE stream : {streams.hStdInput, streams.hStdOutput, streams.hStdError})
    SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  PROCESS_INFORMATION started{};
  if (CreateProcessW(os::full_name(os::path_of(command[0])).c_str(), line.data(), nullptr, nullptr, TRUE, 0,
                     nullptr, folder.c_str(), &streams, &started) == FALSE)
    os::fail("start " + command[0]);
  CloseHandle(started.hThread);
  return os::owning(started.hProcess);
}

std::optional<int> status_of(const os::Descriptor& process) {
  DWORD status = 0;
  if (WaitForSingleObject(os::handle_of(process), 0) != WAIT_OBJECT_0) return std::nullopt;
  GetExitCodeProcess(os::handle_of(process), &status);
  return static_cast<int>(status);
}

os::Descriptor open_console(const wchar_t* name) {
  take_own_console();
  return os::owning(CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, OPEN_EXISTING, 0, nullptr));
}

void press_ctrl_c() { GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0); }

}  // namespace war::test

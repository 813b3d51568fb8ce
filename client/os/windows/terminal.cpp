#include "os/terminal.hpp"

#include "war/os/windows/calls.hpp"

#include <shellapi.h>

#include <memory>

namespace war::os {
namespace {

/// A console gets UTF-16, whatever its code page. A file or a pipe gets the same bytes as on Linux.
bool write_to(DWORD standard_stream, std::string_view text) {
  HANDLE stream = GetStdHandle(standard_stream);
  if (!is_console(stream)) return write_all(stream, text);
  const std::wstring letters = wide(text);
  DWORD count = 0;
  for (std::wstring_view left = letters; !left.empty(); left.remove_prefix(count)) {
    if (WriteConsoleW(stream, left.data(), static_cast<DWORD>(left.size()), &count, nullptr) == FALSE)
      return false;
  }
  return true;
}

}  // namespace

/// What `main` is given has been through the system's code page, and has lost whatever that lacks.
std::vector<std::string> program_arguments(std::span<const char* const> /*given*/) {
  int count = 0;
  const std::unique_ptr<wchar_t*, decltype(&LocalFree)> split{CommandLineToArgvW(GetCommandLineW(), &count),
                                                              LocalFree};
  if (!split) fail(tr("cannot read the arguments"));
  std::vector<std::string> arguments;
  for (const wchar_t* const argument : std::span{split.get(), static_cast<std::size_t>(count)})
    arguments.push_back(narrow(argument));
  return arguments;
}

bool write_output(std::string_view text) {
  if (write_to(STD_OUTPUT_HANDLE, text)) return true;
  const DWORD cause = GetLastError();
  if (cause != ERROR_NO_DATA && cause != ERROR_BROKEN_PIPE && cause != ERROR_PIPE_NOT_CONNECTED)
    fail(tr("cannot write the output"), cause);
  return false;
}

void write_error(std::string_view text) { write_to(STD_ERROR_HANDLE, text); }

}  // namespace war::os

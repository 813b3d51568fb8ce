// What all code that calls Windows needs: its text, its handles and its errors.
#pragma once

#include <windows.h>

#include <filesystem>
#include <functional>
#include <string>

#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war::os {

// Between UTF-8 and UTF-16. What is not valid becomes U+FFFD.
[[nodiscard]] std::wstring wide(std::string_view text);
[[nodiscard]] std::string narrow(std::wstring_view text);
/// For a name from Windows, which may hold half a character. `path::string` would throw for that.
[[nodiscard]] inline std::filesystem::path path_from(std::wstring_view name) { return wide(narrow(name)); }
/// For Windows' calls, in the form that has no limit of 260 characters if it needs that.
[[nodiscard]] std::wstring full_name(const std::filesystem::path& path);

/// The answer of a call that fills a buffer, or else says how large it must be. Empty if it fails.
[[nodiscard]] std::wstring text_from(const std::function<DWORD(wchar_t*, DWORD)>& call);

// Windows promises that a handle has only 32 bits that matter.
[[nodiscard]] inline Descriptor owning(HANDLE handle) {
  return Descriptor{handle != nullptr ? HandleToLong(handle) : -1};
}
[[nodiscard]] inline HANDLE handle_of(const Descriptor& descriptor) {
  return LongToHandle(descriptor.number());
}

[[nodiscard]] inline bool is_console(HANDLE stream) {
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) != FALSE;
}

inline constexpr DWORD share_everything = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// Calls again, for up to two seconds, while the file is in use: a virus scanner or an indexer opens each
/// new file for a moment. Returns whether `call` came to succeed; GetLastError says why not.
[[nodiscard]] bool patiently(const std::function<bool()>& call);
/// CreateFileW, patiently.
[[nodiscard]] Descriptor open_file(const std::filesystem::path& path, DWORD access, DWORD share,
                                   DWORD creation, DWORD flags = FILE_ATTRIBUTE_NORMAL);
/// It takes the place of any file at `to`, and returns once that is on the disk.
[[nodiscard]] bool rename_patiently(const std::filesystem::path& from, const std::filesystem::path& to);
[[nodiscard]] bool write_all(HANDLE file, std::string_view bytes);

[[nodiscard]] bool means_missing(DWORD code);
[[noreturn]] void fail(const Phrase& failure, DWORD code = GetLastError(), Fault fault = Fault::system);

}  // namespace war::os

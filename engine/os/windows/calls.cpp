#include "war/os/windows/calls.hpp"

#include <array>

#include "war/text/unicode.hpp"

namespace war::os {

std::wstring wide(std::string_view text) {
  std::wstring converted(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): `size` is its length
  converted.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, converted.data(), size));
  return converted;
}

std::string narrow(std::wstring_view text) {
  std::string converted(text.size() * 3, '\0');
  converted.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                       converted.data(), static_cast<int>(converted.size()), nullptr,
                                       nullptr));
  return converted;
}

std::wstring text_from(const std::function<DWORD(wchar_t*, DWORD)>& call) {
  std::wstring text(call(nullptr, 0), L'\0');
  const DWORD length = call(text.data(), static_cast<DWORD>(text.size()));
  text.resize(length < text.size() ? length : 0);
  return text;
}

std::wstring full_name(const std::filesystem::path& path) {
  // A folder must leave room for a short name inside it.
  constexpr std::size_t longest_plain = MAX_PATH - 13;
  std::wstring name = tidy_path(path).native();
  if (name.size() <= longest_plain || name.starts_with(LR"(\\?\)")) return name;
  return name.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + name.substr(1) : LR"(\\?\)" + name;
}

bool patiently(const std::function<bool()>& call) {
  const ULONGLONG deadline = GetTickCount64() + 2000;
  while (!call()) {
    const DWORD cause = GetLastError();
    // Windows also denies access to a file that is open and in a rename's way, or open and deleted.
    const bool in_use =
        cause == ERROR_SHARING_VIOLATION || cause == ERROR_LOCK_VIOLATION || cause == ERROR_ACCESS_DENIED;
    if (!in_use || GetTickCount64() > deadline) return false;
    Sleep(10);
  }
  return true;
}

Descriptor open_file(const std::filesystem::path& path, DWORD access, DWORD share, DWORD creation,
                     DWORD flags) {
  const std::wstring name = full_name(path);
  Descriptor file{-1};
  DWORD cause = ERROR_SUCCESS;
  static_cast<void>(patiently([&] {
    file = owning(CreateFileW(name.c_str(), access, share, nullptr, creation, flags, nullptr));
    cause = GetLastError();
    // No waiting mends a folder that may not be written in.
    return file.is_open() || creation == CREATE_NEW;
  }));
  SetLastError(cause);
  return file;
}

bool rename_patiently(const std::filesystem::path& from, const std::filesystem::path& to) {
  const std::wstring old_name = full_name(from);
  const std::wstring new_name = full_name(to);
  return patiently([&] {
    return MoveFileExW(old_name.c_str(), new_name.c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != FALSE;
  });
}

bool write_all(HANDLE file, std::string_view bytes) {
  for (DWORD count = 0; !bytes.empty(); bytes.remove_prefix(count)) {
    if (WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) == FALSE)
      return false;
  }
  return true;
}

bool means_missing(DWORD code) { return code == ERROR_FILE_NOT_FOUND || code == ERROR_PATH_NOT_FOUND; }

void fail(const Phrase& failure, DWORD code, Fault fault) {
  std::array<wchar_t, 512> words{};
  const DWORD length = FormatMessageW(
      FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK, nullptr,
      code, 0, words.data(), static_cast<DWORD>(words.size()), nullptr);
  std::string cause = trimmed(narrow({words.data(), length}));
  if (cause.ends_with('.')) cause.pop_back();
  throw Error(labelled(failure, cause.empty() ? tr("error {code}", code) : cause), fault);
}

}  // namespace war::os

#include <chrono>
#include <memory>

#include "war/os/files.hpp"
#include "war/os/windows/calls.hpp"

namespace war::os {
namespace {

std::filesystem::file_time_type time_of(FILETIME stamp) {
  using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
  constexpr std::chrono::sys_days first_day = std::chrono::January / 1 / 1601;
  const Ticks ticks{std::int64_t{stamp.dwHighDateTime} << 32U | stamp.dwLowDateTime};
  return std::chrono::file_clock::from_sys(first_day + ticks);
}

bool is_folder(const std::wstring& name) {
  const DWORD attributes = GetFileAttributesW(name.c_str());
  return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): once for each part of the path.
void make_folder(const std::filesystem::path& folder) {
  const std::wstring name = full_name(folder);
  if (folder.empty() || is_folder(name)) return;
  if (folder.has_relative_path()) make_folder(folder.parent_path());
  // It takes the rights of the folder above, which in AppData are this user's alone.
  if (CreateDirectoryW(name.c_str(), nullptr) != FALSE) return;
  const DWORD cause = GetLastError();
  if (!is_folder(name)) fail(tr("cannot make the folder"), cause);
}

std::vector<ListedFile> list_files(const std::filesystem::path& folder) {
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(full_name(folder / "*").c_str(), &found);
  if (HandleToLong(search) == -1) return {};
  const std::unique_ptr<void, decltype(&FindClose)> owner{search, FindClose};
  std::vector<ListedFile> files;
  do {
    const std::wstring_view name = std::data(found.cFileName);
    if (name != L"." && name != L"..")
      files.push_back({folder / path_from(name), time_of(found.ftLastWriteTime)});
  } while (FindNextFileW(search, &found) != FALSE);
  return files;
}

bool is_there(const std::filesystem::path& path) {
  return GetFileAttributesW(full_name(path).c_str()) != INVALID_FILE_ATTRIBUTES;
}

void stamp_as_written_now(const std::filesystem::path& path) {
  const Descriptor file = open_file(path, FILE_WRITE_ATTRIBUTES, share_everything, OPEN_EXISTING);
  FILETIME now{};
  GetSystemTimePreciseAsFileTime(&now);
  if (file.is_open()) SetFileTime(handle_of(file), nullptr, nullptr, &now);
}

void move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  if (!rename_patiently(from, to))
    fail(tr("cannot move the file"), GetLastError(),
         means_missing(GetLastError()) ? Fault::missing : Fault::system);
}

void remove_file(const std::filesystem::path& path) {
  const std::wstring name = full_name(path);
  if (!patiently([&] { return DeleteFileW(name.c_str()) != FALSE; }) && !means_missing(GetLastError()))
    fail(tr("cannot delete the file"));
}

/// Windows itself takes ".." by the letter, whatever links come before it.
std::filesystem::path tidy_path(const std::filesystem::path& path) {
  const std::wstring name = text_from(
      [&](wchar_t* text, DWORD room) { return GetFullPathNameW(path.c_str(), room, text, nullptr); });
  return name.empty() ? path : path_from(name);
}

}  // namespace war::os

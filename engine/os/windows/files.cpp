#include "war/os/files.hpp"

#include <array>

#include "war/os/windows/calls.hpp"

namespace war::os {

Descriptor::~Descriptor() {
  if (is_open()) CloseHandle(handle_of(*this));
}

std::filesystem::path path_of(std::string_view text) { return wide(text); }

std::string read_file(const std::filesystem::path& path, std::size_t limit, Pipes pipes) {
  // With this flag a folder opens too, and so can be told from a file that is denied.
  const Descriptor file =
      open_file(path, GENERIC_READ, share_everything, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
  if (!file.is_open() && means_missing(GetLastError()))
    throw Error(tr("there is no such file"), Fault::missing);
  if (!file.is_open()) fail(tr("cannot open the file"));
  if (GetFileType(handle_of(file)) == FILE_TYPE_DISK) {
    BY_HANDLE_FILE_INFORMATION status{};
    if (GetFileInformationByHandle(handle_of(file), &status) == FALSE) fail(tr("cannot open the file"));
    if ((status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
      throw Error(tr("this is a folder, not a file"), Fault::system);
    check_size(std::uintmax_t{status.nFileSizeHigh} << 32U | status.nFileSizeLow, limit);
  } else if (pipes == Pipes::refuse) {
    throw Error(tr("this is not an ordinary file"), Fault::system);
  }

  std::string bytes;
  std::array<char, 16384> chunk{};
  DWORD count = 0;
  const auto read = [&] {
    return ReadFile(handle_of(file), chunk.data(), static_cast<DWORD>(chunk.size()), &count, nullptr) !=
               FALSE ||
           GetLastError() == ERROR_BROKEN_PIPE;
  };
  do {
    if (!patiently(read)) fail(tr("cannot read the file"));
    bytes.append(chunk.data(), count);
    check_size(bytes.size(), limit);
  } while (count > 0);
  return bytes;
}

std::optional<Descriptor> try_lock(const std::filesystem::path& path) {
  // Others may open it, so a virus scanner's look is not taken for a claim.
  Descriptor file = open_file(path, GENERIC_READ | GENERIC_WRITE, share_everything, OPEN_ALWAYS);
  if (!file.is_open()) fail(tr("cannot write in that folder"));
  OVERLAPPED from_start{};
  if (LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                 &from_start) != FALSE)
    return file;
  if (GetLastError() != ERROR_LOCK_VIOLATION) fail(tr("cannot lock the file"));
  return std::nullopt;
}

}  // namespace war::os

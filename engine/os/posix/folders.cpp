#include <sys/stat.h>

#include "war/os/files.hpp"
#include "war/os/posix/calls.hpp"

namespace war::os {
namespace {

void check(const std::error_code& failure, const Phrase& words) {
  if (failure)
    fail(words, failure.value(),
         failure == std::errc::no_such_file_or_directory ? Fault::missing : Fault::system);
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): once for each part of the path.
void make_folder(const std::filesystem::path& folder) {
  std::error_code unknown;
  if (folder.empty() || std::filesystem::is_directory(folder, unknown)) return;
  if (folder.has_relative_path()) make_folder(folder.parent_path());
  if (::mkdir(folder.c_str(), 0700) == 0) return;
  const int cause = errno;
  if (!std::filesystem::is_directory(folder, unknown))
    fail(tr("cannot make the folder"), cause == EEXIST ? ENOTDIR : cause);
}

std::vector<ListedFile> list_files(const std::filesystem::path& folder) {
  std::vector<ListedFile> files;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry{folder, failure}, end; entry != end;
       entry.increment(failure)) {
    std::error_code gone;
    files.push_back({entry->path(), entry->last_write_time(gone)});
  }
  return files;
}

bool is_there(const std::filesystem::path& path) {
  std::error_code unknown;
  return std::filesystem::exists(path, unknown);
}

void stamp_as_written_now(const std::filesystem::path& path) {
  std::error_code stays;
  std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), stays);
}

void move_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::error_code failure;
  std::filesystem::rename(from, to, failure);
  check(failure, tr("cannot move the file"));
}

void remove_file(const std::filesystem::path& path) {
  std::error_code failure;
  std::filesystem::remove(path, failure);
  check(failure, tr("cannot delete the file"));
}

std::filesystem::path tidy_path(const std::filesystem::path& path) {
  std::error_code unknown;
  std::filesystem::path tidy;
  for (const std::filesystem::path& part : std::filesystem::absolute(path, unknown)) {
    if (part == "..") {
      const std::filesystem::path real = std::filesystem::weakly_canonical(tidy, unknown);
      tidy = unknown ? tidy / part : real.parent_path();
    } else if (part != "." && !part.empty()) {
      tidy /= part;
    }
  }
  return tidy.empty() ? path : tidy;
}

}  // namespace war::os

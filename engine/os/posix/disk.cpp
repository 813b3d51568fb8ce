#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <string>

#include "war/os/files.hpp"
#include "war/os/posix/calls.hpp"
#include "war/os/temporary_files.hpp"

namespace war::os {
namespace {

/// Where a chain of links ends, even if there is no file there yet.
std::filesystem::path end_of_links(std::filesystem::path path) {
  constexpr int most_links = 40;
  for (int links = 0; links <= most_links; ++links) {
    std::error_code no_link;
    const std::filesystem::path next = std::filesystem::read_symlink(path, no_link);
    if (no_link) return path;
    path = path.parent_path() / next;
  }
  fail(tr("cannot write the file"), ELOOP);
}

/// A writer locks its temporary file, so one that can be locked has been abandoned. Without locks, age tells.
void clear_temporaries(const std::filesystem::path& folder) {
  constexpr std::time_t longest_write = 600;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry{folder, failure}, end; entry != end;
       entry.increment(failure)) {
    if (!is_temporary(entry->path())) continue;
    const Descriptor file{::open(entry->path().c_str(), O_RDWR | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC)};
    FileStatus status{};
    if (::fstat(file.number(), &status) != 0) continue;
    if (::flock(file.number(), LOCK_EX | LOCK_NB) == 0 ||
        (errno != EWOULDBLOCK && std::time(nullptr) - status.st_mtime > longest_write))
      ::unlink(entry->path().c_str());
  }
}

/// Returns false if another writer took it for abandoned before it could be locked.
bool mark_in_use(const Descriptor& temporary) {
  FileStatus status{};
  if (::flock(temporary.number(), LOCK_EX | LOCK_NB) != 0) return errno != EWOULDBLOCK;
  return ::fstat(temporary.number(), &status) != 0 || status.st_nlink > 0;
}

/// Returns whether the owner could be kept: only root may give a file away.
bool pass_on_identity(const FileStatus& earlier, const Descriptor& file) {
  FileStatus status{};
  const bool same = ::fstat(file.number(), &status) == 0 && status.st_uid == earlier.st_uid &&
                    status.st_gid == earlier.st_gid;
  const bool kept = same || ::fchown(file.number(), earlier.st_uid, earlier.st_gid) == 0;
  ::fchmod(file.number(), earlier.st_mode & 0777U);
  return kept;
}

/// Some file systems cannot flush, and say so. The bytes are written all the same.
bool flush(const Descriptor& file) {
  return file.is_open() &&
         (::fsync(file.number()) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS);
}

bool overwrite(const std::filesystem::path& path, const Descriptor& source) {
  const Descriptor file{::open(path.c_str(), O_WRONLY | O_CLOEXEC)};
  std::string piece(std::size_t{1} << 16U, '\0');
  for (off_t size = 0;;) {
    const auto count = ::pread(source.number(), piece.data(), piece.size(), size);
    if (count == 0) return ::ftruncate(file.number(), size) == 0 && flush(file);
    if (count < 0 || !write_all(file.number(), std::string_view{piece}.substr(0, count))) return false;
    size += count;
  }
}

std::filesystem::path folder_holding(const std::filesystem::path& file) {
  return file.has_parent_path() ? file.parent_path() : ".";
}

}  // namespace

// A rename would replace a link itself, and pays no heed to a read-only file.
Disk::Replacement::Replacement(const Disk& disk, const std::filesystem::path& path)
    : disk_(disk), target_(end_of_links(path)) {
  FileStatus earlier{};
  const bool exists = ::stat(target_.c_str(), &earlier) == 0;
  if (exists && !S_ISREG(earlier.st_mode))
    throw Error(tr("cannot write there: it is not an ordinary file"), Fault::system);
  if (exists && ::faccessat(AT_FDCWD, target_.c_str(), W_OK, AT_EACCESS) != 0)
    fail(tr("cannot write the file"));

  const std::filesystem::path folder = folder_holding(target_);
  clear_temporaries(folder);
  do {
    temporary_ = new_temporary_in(folder);
    file_ = disk_.create(temporary_);
  } while (!mark_in_use(file_));
  keeps_owner_ = !exists || pass_on_identity(earlier, file_);
}

Disk::Replacement::~Replacement() {
  if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void Disk::Replacement::put_in_place(const Descriptor& file) const {
  if (!flush(file)) fail(tr("cannot write the file"));
  // Someone else's file stays theirs only if it is written in place. Should that fail, the copy is whole.
  if (!keeps_owner_ && overwrite(target_, file)) {
    ::unlink(temporary_.c_str());
    return;
  }
  disk_.rename(temporary_, target_);
  // This makes the rename itself survive a power cut. The file is whole even if it fails.
  flush(Descriptor{::open(folder_holding(target_).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)});
}

Descriptor Disk::create(const std::filesystem::path& path) const {
  Descriptor file{::open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (!file.is_open()) fail(tr("cannot write in that folder"));
  return file;
}

void Disk::write(const Descriptor& file, std::string_view bytes) const {
  if (!write_all(file.number(), bytes)) fail(tr("cannot write the file"));
}

void Disk::rename(const std::filesystem::path& from, const std::filesystem::path& to) const {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail(tr("cannot put the new file in place"));
}

}  // namespace war::os

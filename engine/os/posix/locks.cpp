#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "war/os/files.hpp"
#include "war/os/posix/calls.hpp"

namespace war::os {
namespace {

/// For a file system with no locks, as on some network homes. An abstract socket's name has one holder, and
/// is given up when that closes or dies, just as a lock is.
std::optional<Descriptor> hold_name_of(const Descriptor& file) {
  FileStatus status{};
  Descriptor holder{::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  if (!holder.is_open() || ::fstat(file.number(), &status) != 0) fail(tr("cannot lock the file"));
  sockaddr_un address{AF_UNIX, {}};
  fmt::format("war-lock-{:x}-{:x}", status.st_dev, status.st_ino)
      .copy(&address.sun_path[1], sizeof address.sun_path - 1);
  if (::bind(holder.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0)
    return holder;
  if (errno != EADDRINUSE) fail(tr("cannot lock the file"));
  return std::nullopt;
}

}  // namespace

std::optional<Descriptor> try_lock(const std::filesystem::path& path) {
  Descriptor file{::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)};
  if (!file.is_open()) fail(tr("cannot write in that folder"));
  if (::flock(file.number(), LOCK_EX | LOCK_NB) == 0) return file;
  if (errno == EWOULDBLOCK) return std::nullopt;
  return hold_name_of(file);
}

}  // namespace war::os

#include "war/os/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <random>
#include <utility>

#include "war/error.hpp"

namespace war::os {
namespace {

using FileStatus = struct stat;

[[noreturn]] void fail(std::string_view doing, int code = errno) {
  throw Error(fmt::format("cannot {}: {}", doing, std::generic_category().message(code)), Fault::system);
}

[[noreturn]] void fail_too_large(std::size_t limit) {
  constexpr std::size_t kilobyte = 1024;
  constexpr std::size_t megabyte = kilobyte * kilobyte;
  throw Error(limit >= megabyte ? fmt::format("the file is over the limit of {} MB", limit / megabyte)
                                : fmt::format("the file is over the limit of {} KB", limit / kilobyte),
              Fault::too_large);
}

}  // namespace

Descriptor::Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  return *this;
}

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

std::string read_file(const std::filesystem::path& path, std::size_t limit, Pipes pipes) {
  const Descriptor file{
      ::open(path.c_str(), O_RDONLY | O_CLOEXEC | (pipes == Pipes::refuse ? O_NONBLOCK : 0))};
  if (!file.is_open() && (errno == ENOENT || errno == ENOTDIR))
    throw Error("there is no such file", Fault::missing);
  FileStatus status{};
  if (!file.is_open() || ::fstat(file.number(), &status) != 0) fail("open the file");
  if (S_ISDIR(status.st_mode)) throw Error("this is a folder, not a file", Fault::system);
  if (!S_ISREG(status.st_mode) && pipes == Pipes::refuse)
    throw Error("this is not an ordinary file", Fault::system);
  if (std::cmp_greater(status.st_size, limit)) fail_too_large(limit);

  std::string bytes;
  std::array<char, 16384> chunk{};
  while (const auto count = ::read(file.number(), chunk.data(), chunk.size())) {
    if (count < 0 && errno != EINTR) fail("read the file");
    if (count > 0) bytes.append(chunk.data(), count);
    if (bytes.size() > limit) fail_too_large(limit);
  }
  return bytes;
}

void Disk::replace(const std::filesystem::path& path, std::string_view bytes) const {
  // A rename would replace a link itself, and pays no heed to a read-only file.
  std::error_code unresolved;
  std::filesystem::path target = std::filesystem::canonical(path, unresolved);
  if (unresolved) target = path;
  FileStatus earlier{};
  const bool exists = ::stat(target.c_str(), &earlier) == 0;
  if (exists && !S_ISREG(earlier.st_mode))
    throw Error("cannot write there: it is not an ordinary file", Fault::system);
  if (exists && ::faccessat(AT_FDCWD, target.c_str(), W_OK, AT_EACCESS) != 0) fail("write the file");

  const auto folder = target.has_parent_path() ? target.parent_path() : ".";
  const auto temporary = folder / fmt::format(".war-{:08x}.tmp", std::random_device{}());
  const Descriptor file = create(temporary);
  try {
    if (exists) ::fchmod(file.number(), earlier.st_mode & 0777U);
    write(file, bytes);
    rename(temporary, target);
  } catch (const Error&) {
    ::unlink(temporary.c_str());
    throw;
  }
  // This makes the rename itself survive a power cut. Not every file system can, and the file is whole
  // anyway.
  const Descriptor directory{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)};
  if (directory.is_open()) ::fsync(directory.number());
}

Descriptor Disk::create(const std::filesystem::path& path) const {
  Descriptor file{::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (!file.is_open()) fail("write in that folder");
  return file;
}

void Disk::write(const Descriptor& file, std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto count = ::write(file.number(), bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) fail("write the file");
    if (count > 0) bytes.remove_prefix(count);
  }
  if (::fsync(file.number()) != 0) fail("write the file");
}

void Disk::rename(const std::filesystem::path& from, const std::filesystem::path& to) const {
  if (std::rename(from.c_str(), to.c_str()) != 0) fail("put the new file in place");
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) fail("make the folder", error.value());
}

std::optional<Descriptor> try_lock(const std::filesystem::path& path) {
  Descriptor file{::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)};
  if (!file.is_open()) fail("write in that folder");
  if (::flock(file.number(), LOCK_EX | LOCK_NB) == 0) return file;
  if (errno != EWOULDBLOCK) fail("lock the file");
  return std::nullopt;
}

Descriptor lock(const std::filesystem::path& path) {
  constexpr int tries = 1500;
  constexpr useconds_t pause = 2000;
  for (int attempt = 0; attempt < tries; ++attempt) {
    if (auto held = try_lock(path)) return std::move(*held);
    ::usleep(pause);
  }
  throw Error("another window is using the file", Fault::system);
}

}  // namespace war::os

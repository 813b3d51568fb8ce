#include "war/os/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <utility>

#include "war/os/posix/calls.hpp"

namespace war::os {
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
  check_size(status.st_size, limit);

  std::string bytes;
  std::array<char, 16384> chunk{};
  while (const auto count = ::read(file.number(), chunk.data(), chunk.size())) {
    if (count < 0 && errno != EINTR) fail("read the file");
    if (count > 0) bytes.append(chunk.data(), count);
    check_size(bytes.size(), limit);
  }
  return bytes;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each part of the path.
void make_folder(const std::filesystem::path& folder) {
  std::error_code unknown;
  if (folder.empty() || std::filesystem::is_directory(folder, unknown)) return;
  if (folder.has_relative_path()) make_folder(folder.parent_path());
  if (::mkdir(folder.c_str(), 0700) == 0) return;
  const int cause = errno;
  if (!std::filesystem::is_directory(folder, unknown))
    fail("make the folder", cause == EEXIST ? ENOTDIR : cause);
}

}  // namespace war::os

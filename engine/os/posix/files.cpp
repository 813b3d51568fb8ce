#include "war/os/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>

#include "war/os/posix/calls.hpp"

namespace war::os {

Descriptor::~Descriptor() {
  if (is_open()) ::close(number_);
}

std::filesystem::path path_of(std::string_view text) { return text; }

std::string read_file(const std::filesystem::path& path, std::size_t limit, Pipes pipes) {
  const Descriptor file{
      ::open(path.c_str(), O_RDONLY | O_CLOEXEC | (pipes == Pipes::refuse ? O_NONBLOCK : 0))};
  if (!file.is_open() && (errno == ENOENT || errno == ENOTDIR))
    throw Error(tr("there is no such file"), Fault::missing);
  FileStatus status{};
  if (!file.is_open() || ::fstat(file.number(), &status) != 0) fail(tr("cannot open the file"));
  if (S_ISDIR(status.st_mode)) throw Error(tr("this is a folder, not a file"), Fault::system);
  if (!S_ISREG(status.st_mode) && pipes == Pipes::refuse)
    throw Error(tr("this is not an ordinary file"), Fault::system);
  check_size(status.st_size, limit);

  std::string bytes;
  std::array<char, 16384> chunk{};
  while (const auto count = ::read(file.number(), chunk.data(), chunk.size())) {
    if (count < 0 && errno != EINTR) fail(tr("cannot read the file"));
    if (count > 0) bytes.append(chunk.data(), count);
    check_size(bytes.size(), limit);
  }
  return bytes;
}

}  // namespace war::os

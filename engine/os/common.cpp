// The parts of files.hpp that are the same on every system.
#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war::os {

void Disk::replace(const std::filesystem::path& path, std::string_view bytes) const {
  Replacement replacement{*this, path};
  replacement.append(bytes);
  replacement.commit();
}

/// A step that fails never gives it back, so a file with a piece missing cannot be committed.
Descriptor Disk::Replacement::take_file() {
  if (!file_.is_open()) throw Error(tr("cannot write the file: it has been closed"), Fault::system);
  return std::move(file_);
}

void Disk::Replacement::append(std::string_view bytes) {
  Descriptor file = take_file();
  disk_.write(file, bytes);
  file_ = std::move(file);
}

void Disk::Replacement::commit() {
  put_in_place(take_file());
  temporary_.clear();
}

void check_size(std::uintmax_t size, std::size_t limit) {
  constexpr std::size_t kilobyte = 1024;
  constexpr std::size_t megabyte = kilobyte * kilobyte;
  if (size <= limit) return;
  throw Error(limit >= megabyte ? tr("the file is over the limit of {limit} MB", limit / megabyte)
                                : tr("the file is over the limit of {limit} KB", limit / kilobyte),
              Fault::too_large);
}

}  // namespace war::os

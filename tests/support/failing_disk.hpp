// A disk that fails at a chosen step of writing a file, until it is mended.
#pragma once

#include <atomic>

#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war::test {

enum class Failure { none, read_only, full, rename };

class FailingDisk final : public os::Disk {
 public:
  void fail(Failure failure) { failure_ = failure; }

 protected:
  [[nodiscard]] os::Descriptor create(const std::filesystem::path& path) const override {
    if (failure_ == Failure::read_only)
      throw Error("cannot write in that folder: Read-only file system", Fault::system);
    return Disk::create(path);
  }
  void write(const os::Descriptor& file, std::string_view bytes) const override {
    const bool full = failure_ == Failure::full;
    Disk::write(file, full ? bytes.substr(0, bytes.size() / 2) : bytes);
    if (full) throw Error("cannot write the file: No space left on device", Fault::system);
  }
  void rename(const std::filesystem::path& from, const std::filesystem::path& to) const override {
    Disk::rename(from, failure_ == Failure::rename ? to / "no/such/folder" : to);
  }

 private:
  std::atomic<Failure> failure_ = Failure::none;
};

}  // namespace war::test

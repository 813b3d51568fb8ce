#pragma once

#include "war/os/files.hpp"

namespace war::test {

/// Another writer comes to the folder in the middle of each write.
class CrowdedDisk final : public os::Disk {
 protected:
  void rename(const std::filesystem::path& from, const std::filesystem::path& to) const override {
    os::Disk{}.replace(to.parent_path() / "other", "theirs");
    Disk::rename(from, to);
  }
};

}  // namespace war::test

// The files that people choose, as opposed to the app's own. Failures throw an Error that gives the cause.
#pragma once

#include "war/os/files.hpp"

namespace war {

class Documents {
 public:
  Documents() = default;
  Documents(const Documents&) = delete;
  Documents& operator=(const Documents&) = delete;
  virtual ~Documents() = default;

  [[nodiscard]] virtual std::string read(const std::filesystem::path& path, std::size_t limit) const = 0;
  virtual void write(const std::filesystem::path& path, std::string_view bytes) = 0;
};

class DiskDocuments final : public Documents {
 public:
  explicit DiskDocuments(const os::Disk& disk) : disk_(disk) {}

  [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t limit) const override {
    return os::read_file(path, limit);
  }
  void write(const std::filesystem::path& path, std::string_view bytes) override {
    disk_.replace(path, bytes);
  }

 private:
  const os::Disk& disk_;
};

}  // namespace war

// The files that people choose, as opposed to the app's own. Failures throw an Error that gives the cause.
#pragma once

#include <memory>

#include "match/interface.hpp"
#include "war/os/files.hpp"

namespace war {

/// A file that is written a piece at a time. Unless it is committed, nothing comes of it.
class Draft : public Interface {
 public:
  /// A job may call these.
  virtual void append(std::string_view bytes) = 0;
  virtual void commit() = 0;
};

class Documents : public Interface {
 public:
  [[nodiscard]] virtual std::string read(const std::filesystem::path& path, std::size_t limit) const = 0;
  [[nodiscard]] virtual std::unique_ptr<Draft> draft(const std::filesystem::path& path) = 0;
};

class DiskDocuments final : public Documents {
 public:
  explicit DiskDocuments(const os::Disk& disk) : disk_(disk) {}

  [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t limit) const override {
    return os::read_file(path, limit);
  }
  [[nodiscard]] std::unique_ptr<Draft> draft(const std::filesystem::path& path) override {
    return std::make_unique<DiskDraft>(disk_, path);
  }

 private:
  class DiskDraft final : public Draft {
   public:
    DiskDraft(const os::Disk& disk, const std::filesystem::path& path) : file_(disk, path) {}
    void append(std::string_view bytes) override { file_.append(bytes); }
    void commit() override { file_.commit(); }

   private:
    os::Disk::Replacement file_;
  };

  const os::Disk& disk_;
};

}  // namespace war

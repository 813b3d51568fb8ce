// The store as files in folders. A claim is a lock on a `.lock` file beside the claimed one.
#pragma once

#include "app/core/store.hpp"
#include "war/os/files.hpp"

namespace war {

class DiskStore final : public Store {
 public:
  explicit DiskStore(const os::Disk& disk) : disk_(disk) {}

  [[nodiscard]] std::string read(const std::filesystem::path& path, std::size_t limit) const override;
  [[nodiscard]] std::vector<StoredFile> list(const std::filesystem::path& folder) const override;

  void write(const std::filesystem::path& path, std::string_view bytes) override;
  void update(const std::filesystem::path& path, std::size_t limit, const Edit& edit) override;
  void rename(const std::filesystem::path& from, const std::filesystem::path& to) override;
  void remove(const std::filesystem::path& path) override;

  [[nodiscard]] std::unique_ptr<Claim> claim(const std::filesystem::path& path) override;
  [[nodiscard]] bool is_claimed(const std::filesystem::path& path) const override;

 private:
  const os::Disk& disk_;
};

}  // namespace war

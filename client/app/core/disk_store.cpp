#include "app/core/disk_store.hpp"

#include <algorithm>

#include "war/error.hpp"

namespace war {
namespace {

std::filesystem::path lock_path(std::filesystem::path file) { return file.replace_extension(".lock"); }

class LockFile final : public Claim {
 public:
  explicit LockFile(std::filesystem::path path) : path_(std::move(path)), lock_(os::try_lock(path_)) {}
  LockFile(const LockFile&) = delete;
  LockFile& operator=(const LockFile&) = delete;

  ~LockFile() override {
    if (!held()) return;
    lock_.reset();
    try {
      os::remove_file(path_);
    } catch (const Error&) {
      // Unlocked, it claims nothing.
    }
  }

  [[nodiscard]] bool held() const { return lock_.has_value(); }

 private:
  std::filesystem::path path_;
  std::optional<os::Descriptor> lock_;
};

}  // namespace

std::string DiskStore::read(const std::filesystem::path& path, std::size_t limit) const {
  return os::read_file(path, limit);
}

std::vector<StoredFile> DiskStore::list(const std::filesystem::path& folder) const {
  std::vector<StoredFile> files = os::list_files(folder);
  std::ranges::sort(files, {}, &StoredFile::path);
  return files;
}

void DiskStore::write(const std::filesystem::path& path, std::string_view bytes) {
  os::make_folder(path.parent_path());
  disk_.replace(path, bytes);
  os::stamp_as_written_now(path);
}

void DiskStore::update(const std::filesystem::path& path, std::size_t limit, const Edit& edit) {
  os::make_folder(path.parent_path());
  const os::Descriptor lock = os::lock(path.parent_path() / ".lock");
  std::optional<std::string> bytes;
  try {
    bytes = read(path, limit);
  } catch (const Error& error) {
    if (error.fault() != Fault::missing) throw;
  }
  if (const std::string edited = edit(bytes); edited != bytes) write(path, edited);
}

void DiskStore::rename(const std::filesystem::path& from, const std::filesystem::path& to) {
  os::move_file(from, to);
}

void DiskStore::remove(const std::filesystem::path& path) { os::remove_file(path); }

std::unique_ptr<Claim> DiskStore::claim(const std::filesystem::path& path) {
  os::make_folder(path.parent_path());
  return std::make_unique<LockFile>(lock_path(path));
}

bool DiskStore::is_claimed(const std::filesystem::path& path) const {
  try {
    // Taking a killed window's lock for a moment also clears its file away.
    return os::is_there(lock_path(path)) && !LockFile{lock_path(path)}.held();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace war

#include "app/machine/disk_store.hpp"

#include <algorithm>

#include "war/error.hpp"

namespace war {
namespace {

std::filesystem::path lock_path(std::filesystem::path file) { return file.replace_extension(".lock"); }

void check(const std::error_code& failure, const std::string& doing) {
  if (failure)
    throw Error("cannot " + doing + ": " + failure.message(),
                failure == std::errc::no_such_file_or_directory ? Fault::missing : Fault::system);
}

class LockFile final : public Claim {
 public:
  explicit LockFile(std::filesystem::path path) : path_(std::move(path)), lock_(os::try_lock(path_)) {}
  LockFile(const LockFile&) = delete;
  LockFile& operator=(const LockFile&) = delete;

  ~LockFile() override {
    if (!held()) return;
    lock_.reset();
    std::error_code stays;
    std::filesystem::remove(path_, stays);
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
  std::vector<StoredFile> files;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry{folder, failure}, end; entry != end;
       entry.increment(failure)) {
    std::error_code gone;
    files.push_back({entry->path(), entry->last_write_time(gone)});
  }
  std::ranges::sort(files, {}, &StoredFile::path);
  return files;
}

void DiskStore::write(const std::filesystem::path& path, std::string_view bytes) {
  os::make_folder(path.parent_path());
  disk_.replace(path, bytes);
  // The kernel's own stamp is too coarse to tell which of two games was written last.
  std::error_code stays;
  std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), stays);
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
  std::error_code failure;
  std::filesystem::rename(from, to, failure);
  check(failure, "move the file");
}

void DiskStore::remove(const std::filesystem::path& path) {
  std::error_code failure;
  std::filesystem::remove(path, failure);
  check(failure, "delete the file");
}

std::unique_ptr<Claim> DiskStore::claim(const std::filesystem::path& path) {
  os::make_folder(path.parent_path());
  return std::make_unique<LockFile>(lock_path(path));
}

bool DiskStore::is_claimed(const std::filesystem::path& path) const {
  std::error_code unknown;
  try {
    // Taking a killed window's lock for a moment also clears its file away.
    return std::filesystem::exists(lock_path(path), unknown) && !LockFile{lock_path(path)}.held();
  } catch (const Error&) {
    return false;
  }
}

}  // namespace war

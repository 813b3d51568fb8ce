#include "app/keeping/keeper.hpp"

#include <fmt/core.h>

#include <limits>
#include <random>

namespace war {

bool deal_with_unreadable(const std::filesystem::path& path, const Error& error, Notices& notices) {
  if (error.fault() == Fault::missing) return true;
  if (error.fault() != Fault::newer && error.fault() != Fault::system) {
    std::error_code failure;
    std::filesystem::path aside;
    for (int copy = 1; aside.empty() || std::filesystem::exists(aside, failure); ++copy)
      aside = fmt::format("{}.damaged-{}", path.string(), copy);
    std::filesystem::rename(path, aside, failure);
    if (!failure) {
      notices.problem(fmt::format("{}: {}. It was set aside as {}.", path.string(), error.what(),
                                  aside.filename().string()));
      return true;
    }
  }
  notices.problem(fmt::format("{}: {}. It is left alone, and changes to it will not be kept.", path.string(),
                              error.what()));
  return false;
}

void store(const os::Disk& disk, const std::filesystem::path& path, std::string_view bytes) {
  at_place(path.string(), [&] {
    os::make_folder(path.parent_path());
    disk.replace(path, bytes);
  });
}

std::vector<std::filesystem::path> files_with_extension(const std::filesystem::path& folder,
                                                        std::string_view extension) {
  std::vector<std::filesystem::path> files;
  std::error_code failure;
  for (std::filesystem::directory_iterator entry{folder, failure}, end; entry != end;
       entry.increment(failure)) {
    if (entry->path().extension() == extension) files.push_back(entry->path());
  }
  std::ranges::sort(files);
  return files;
}

std::uint64_t random_id() {
  std::random_device device;
  return std::uniform_int_distribution<std::uint64_t>{1ULL << 60U,
                                                      std::numeric_limits<std::uint64_t>::max()}(device);
}

}  // namespace war

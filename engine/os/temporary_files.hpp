// The names of files that are still being written.
#pragma once

#include <fmt/core.h>

#include <random>

#include "war/os/files.hpp"

namespace war::os {

[[nodiscard]] inline std::filesystem::path new_temporary_in(const std::filesystem::path& folder) {
  return folder / path_of(fmt::format(".war-{:08x}.tmp", std::random_device{}()));
}

[[nodiscard]] inline bool is_temporary(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  return name.size() == std::string_view{".war-01234567.tmp"}.size() && name.starts_with(".war-") &&
         name.ends_with(".tmp");
}

}  // namespace war::os

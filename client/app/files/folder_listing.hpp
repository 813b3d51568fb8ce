// What the file browser knows about folders and typed paths.
#pragma once

#include <filesystem>
#include <vector>

#include "war/text/language.hpp"

namespace war {

struct FolderEntry {
  std::filesystem::path name;
  bool is_folder = false;
  bool operator==(const FolderEntry&) const = default;
};

/// Folders first, then the files with `extension` (all, if it is empty). Hidden ones are left out.
/// Throws Error if the folder cannot be read.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                                   std::string_view extension, const Language& language);

/// Where a typed path leads: from `folder` unless it is absolute, with "~" for `home`.
[[nodiscard]] std::filesystem::path resolve_typed(const std::string& typed,
                                                  const std::filesystem::path& folder,
                                                  const std::filesystem::path& home);

/// In any letter case.
[[nodiscard]] bool has_extension(const std::filesystem::path& path, std::string_view extension);

}  // namespace war

// How the app's own files are treated when they cannot be read: never overwritten, always reported.
#pragma once

#include <filesystem>

#include "app/notices.hpp"
#include "war/error.hpp"
#include "war/os/files.hpp"

namespace war {

/// What everything that keeps a file needs.
struct Keeper {
  const os::Disk& disk;
  Notices& notices;
};

/// Sets a damaged file aside under another name. One that is from a newer version, or that the system will
/// not read, is left alone. Either way the player is told. Returns whether `path` is now free to write.
bool deal_with_unreadable(const std::filesystem::path& path, const Error& error, Notices& notices);

/// As Disk::replace, but it makes the folder first, and its Error names the file.
void store(const os::Disk& disk, const std::filesystem::path& path, std::string_view bytes);

/// The files of `folder` with this extension, by name. None if there is no such folder.
[[nodiscard]] std::vector<std::filesystem::path> files_with_extension(const std::filesystem::path& folder,
                                                                      std::string_view extension);

/// 64 random bits that are never one of the small reserved ids.
[[nodiscard]] std::uint64_t random_id();

}  // namespace war

#include "app/keeping/autosave.hpp"

#include <fmt/core.h>

#include <sstream>

namespace war {
namespace {

std::filesystem::path lock_path(std::filesystem::path game) { return game.replace_extension(".lock"); }

/// Empty if another window has the game. Where no lock can be made nobody can write either, so it is free.
std::optional<os::Descriptor> claim(const std::filesystem::path& game) {
  try {
    return os::try_lock(lock_path(game));
  } catch (const Error&) {
    return os::Descriptor{-1};
  }
}

/// A window that was killed in the middle of a write leaves its temporary file behind.
void clear_old_temporaries(const std::filesystem::path& folder) {
  const auto yesterday = std::filesystem::file_time_type::clock::now() - std::chrono::days{1};
  std::error_code stays;
  for (const auto& path : files_with_extension(folder, ".tmp")) {
    if (std::filesystem::last_write_time(path, stays) < yesterday) std::filesystem::remove(path, stays);
  }
}

}  // namespace

Autosave::Autosave(std::filesystem::path folder, const Registry& registry, BackgroundWriter& writer,
                   Notices& notices)
    : folder_(std::move(folder)),
      registry_(registry),
      writer_(writer),
      notices_(notices),
      path_(folder_ / fmt::format("{:x}.war", random_id())) {
  clear_old_temporaries(folder_);
}

std::vector<std::filesystem::path> Autosave::latest_first() const {
  std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> by_time;
  std::error_code gone;
  for (const auto& path : files_with_extension(folder_, ".war"))
    by_time.emplace(std::filesystem::last_write_time(path, gone), path);
  std::vector<std::filesystem::path> paths;
  for (const auto& [time, path] : by_time) {
    if (path != path_) paths.push_back(path);
  }
  return paths;
}

std::optional<Match> Autosave::carry_on_latest() {
  for (const auto& path : latest_first()) {
    auto lock = claim(path);
    if (!lock) continue;
    try {
      Match match{decode_save(os::read_file(path, largest_stored_file), registry_)};
      path_ = path;
      lock_ = std::move(lock);
      return match;
    } catch (const Error& error) {
      deal_with_unreadable(path, error, notices_);
    }
  }
  return std::nullopt;
}

Match Autosave::carry_on(const std::filesystem::path& path) {
  auto lock = claim(path);
  if (!lock) throw Error("That game is open in another window.", Fault::system);
  Match match{read_save(path, registry_)};
  writer_.finish();
  path_ = path;
  lock_ = std::move(lock);
  return match;
}

std::vector<LeftGame> Autosave::left_games() {
  std::vector<LeftGame> games;
  for (const auto& path : latest_first()) {
    const auto lock = claim(path);
    if (!lock) continue;
    try {
      const Save save = decode_save(os::read_file(path, largest_stored_file), registry_);
      if (save.position().outcome == Outcome::unfinished && save.furthest() != Moment{}) {
        std::ostringstream description;
        description << save;
        games.push_back({path, description.str()});
      } else {
        std::error_code stays;
        std::filesystem::remove(path, stays);
        std::filesystem::remove(lock_path(path), stays);
      }
    } catch (const Error& error) {
      if (error.fault() != Fault::newer) deal_with_unreadable(path, error, notices_);
    }
  }
  return games;
}

void Autosave::write(const Save& save) {
  if (!lock_ || !lock_->is_open()) {
    // If this fails so will the write, which reports it.
    std::error_code unreported;
    std::filesystem::create_directories(folder_, unreported);
    lock_ = claim(path_);
  }
  if (lock_) writer_.write(path_, encode(save));
}

}  // namespace war

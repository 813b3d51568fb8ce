#include "app/lessons/kept_lessons.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace war {
namespace {

std::string in_hex(PlayerId id) { return fmt::format("{:016x}", static_cast<std::uint64_t>(id)); }

}  // namespace

std::filesystem::path KeptLessons::path_for(std::span<const PlayerId> pupils) const {
  std::set<std::string> ids;
  for (const PlayerId id : pupils) ids.insert(in_hex(id));
  return folder_ / os::path_of(fmt::format("{}.bin", fmt::join(ids, "-")));
}

bool KeptLessons::is_ours(const std::filesystem::path& path) const {
  return !files_from_newer_version_.contains(path) &&
         ((claim_ && path == claimed_) || !writes_.store().is_claimed(path));
}

std::optional<KeptLesson> KeptLessons::read(const std::filesystem::path& path) {
  const auto waiting = writes_.unwritten().find(path);
  if (!is_ours(path) || (waiting != writes_.unwritten().end() && !waiting->second)) return std::nullopt;
  try {
    return decode_kept_lesson(waiting != writes_.unwritten().end()
                                  ? *waiting->second
                                  : writes_.store().read(path, lesson_format.largest));
  } catch (const Error& error) {
    if (!writes_.deal_with_unreadable(path, error)) files_from_newer_version_.insert(path);
    return std::nullopt;
  }
}

std::vector<KeptLesson> KeptLessons::all() {
  std::vector<KeptLesson> lessons;
  for (const StoredFile& file : files_with_extension(writes_.store(), folder_, ".bin")) {
    if (auto lesson = read(file.path)) lessons.push_back(std::move(*lesson));
  }
  return lessons;
}

void KeptLessons::write(const KeptLesson& lesson) {
  const std::filesystem::path path = path_for(lesson.pupils);
  if (!is_ours(path)) return;
  try {
    if (claimed_ != path || !claim_) claim_ = writes_.store().claim(path);
    claimed_ = path;
  } catch (const Error&) {
    claim_.reset();  // the write will fail too, and report it
  }
  writes_.write(path, encode(lesson));
}

void KeptLessons::remove(std::span<const PlayerId> pupils) {
  if (is_ours(path_for(pupils))) writes_.remove(path_for(pupils));
}

void KeptLessons::remove_those_of(const PlayerIds& ids) {
  writes_.finish();
  // Damaged copies that were set aside are theirs too.
  for (const StoredFile& file : writes_.store().list(folder_)) {
    const std::string name = file.path.filename().string();
    if (std::ranges::any_of(ids, [&](PlayerId id) { return name.find(in_hex(id)) != std::string::npos; }))
      writes_.remove(file.path);
  }
}

}  // namespace war

#include "app/game/autosave.hpp"

#include <fmt/core.h>

#include "match/random_id.hpp"

namespace war {

Autosave::Autosave(std::filesystem::path folder, const Registry& registry, WriteQueue& writes)
    : folder_(std::move(folder)), registry_(registry), writes_(writes) {
  begin_file();
}

std::vector<LeftFile> Autosave::others() const {
  std::vector<LeftFile> files;
  for (const auto& [path, bytes] : writes_.unwritten()) {
    if (bytes && path.parent_path() == folder_ && path != path_) files.push_back({path, bytes});
  }
  std::vector<StoredFile> stored = files_with_extension(writes_.store(), folder_, ".war");
  std::ranges::sort(stored, std::greater{}, &StoredFile::written);
  for (const StoredFile& file : stored) {
    if (file.path != path_ && !writes_.unwritten().contains(file.path))
      files.push_back({file.path, {}, file.written});
  }
  return files;
}

std::optional<Save> Autosave::try_to_read(const LeftFile& file) const {
  return writes_.store().is_claimed(file.path) ? std::nullopt : decode(file);
}

std::vector<Save> Autosave::read_others() const {
  std::vector<Save> saves;
  for (const LeftFile& file : others()) {
    if (auto save = decode(file)) saves.push_back(std::move(*save));
  }
  return saves;
}

std::optional<Save> Autosave::decode(const LeftFile& file) const {
  try {
    return decode_save(
        file.unwritten ? *file.unwritten : writes_.store().read(file.path, save_format.largest), registry_);
  } catch (const Error& error) {
    static_cast<void>(writes_.deal_with_unreadable(file.path, error));
    return std::nullopt;
  }
}

Save Autosave::read(const std::filesystem::path& path) const {
  check_free(path);
  const std::vector<LeftFile> files = others();
  const auto file = std::ranges::find(files, path, &LeftFile::path);
  if (auto save = file != files.end() ? decode(*file) : std::nullopt) return *save;
  throw Error(tr("that game is no longer there; another window may have taken it"), Fault::missing);
}

void Autosave::tidy_away(const LeftFile& file) const {
  try {
    if (!file.unwritten) writes_.store().remove(file.path);
  } catch (const Error&) {
    // It does no harm where it is.
  }
}

void Autosave::remove(const std::filesystem::path& path) {
  check_free(path);
  writes_.remove(path);
}

void Autosave::rewrite(const std::function<std::optional<Save>(const Save&)>& change) {
  for (const LeftFile& file : others()) {
    const auto save = try_to_read(file);
    if (const auto changed = save ? change(*save) : std::nullopt) writes_.write(file.path, encode(*changed));
  }
}

std::filesystem::path Autosave::add(const Save& save) {
  std::filesystem::path path = new_path();
  writes_.write(path, encode(save));
  return path;
}

void Autosave::write(const Save& save) {
  claim();
  has_file_ = true;
  writes_.write(path_, encode(save));
}

std::filesystem::path Autosave::leave(const Save& save) {
  write(save);
  std::filesystem::path left = path_;
  begin_file();
  return left;
}

void Autosave::discard() {
  if (has_file_) writes_.remove(path_);
  begin_file();
}

void Autosave::take_over(const std::filesystem::path& path) {
  writes_.forget(path);
  claim();
  try {
    writes_.store().rename(path, path_);
    has_file_ = true;
  } catch (const Error&) {
    // It stays on the list as well, which loses nothing.
  }
}

std::filesystem::path Autosave::new_path() const {
  return folder_ / os::path_of(fmt::format("{:x}.war", random_id()));
}

void Autosave::begin_file() {
  path_ = new_path();
  claim_.reset();
  has_file_ = false;
}

void Autosave::claim() {
  try {
    if (!claim_) claim_ = writes_.store().claim(path_);
  } catch (const Error&) {
    // The write will fail too, and report it.
  }
}

void Autosave::check_free(const std::filesystem::path& path) const {
  if (writes_.store().is_claimed(path)) throw Error(tr("that game is open in another window"), Fault::system);
}

}  // namespace war

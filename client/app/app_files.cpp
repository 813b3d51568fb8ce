// The files that people choose: which one is wanted, and what is done with it.
#include <fmt/core.h>

#include "app/app.hpp"
#include "app/folder_listing.hpp"
#include "app/keeping/belongings.hpp"
#include "war/storage/backup.hpp"
#include "war/storage/rules_file.hpp"
#include "war/storage/text_file.hpp"

namespace war {
namespace {

constexpr const char* backup_extension = ".warbackup";

}  // namespace

std::size_t largest_file_called(const std::filesystem::path& name) {
  if (has_extension(name, ".toml")) return largest_text_file;
  return has_extension(name, backup_extension) ? backup_format.largest : save_format.largest;
}

void App::ask_for_file(FileUse use) {
  const Game& game = match_->game();
  switch (use) {
    case FileUse::open: file_request_ = {use, "Open a game", ".war", ""}; break;
    case FileUse::bring_back: file_request_ = {use, "Bring everything back", backup_extension, ""}; break;
    case FileUse::export_practice:
      file_request_ = {use, "Export practice", ".csv", "war-practice.csv"};
      break;
    case FileUse::export_everything:
      file_request_ = {use, "Export everything", backup_extension,
                       std::string{"everything"} + backup_extension};
      break;
    case FileUse::save:
      file_request_ = {use, "Save the game", ".war",
                       file_ ? file_->filename().string()
                             : fmt::format("{}-{}.war", file_stem_for(game.rules().title()),
                                           to_string(game.start().deal()))};
      break;
  }
  prompt_ = Prompt::file;
}

void App::use_file(FileUse use, const std::filesystem::path& path) {
  if (!is_written(use)) return open(path);
  if (use == FileUse::save) return save_as(path);
  write_document(path, use == FileUse::export_practice
                           ? household_.practice_as_csv()
                           : pack({household_, shelf_, autosave_, preferences(), match_->save()}));
  notices_.news("Exported to " + path.string());
}

void App::open(const std::filesystem::path& path) {
  const Registry& registry = surroundings_.registry;
  std::optional<Save> save;
  at_place(path.string(), [&] {
    const std::string bytes = surroundings_.documents.read(path, largest_file_called(path));
    if (has_extension(path, ".toml")) return change_rules(shelf_.take_in(parse_rules(bytes, registry), path));
    if (has_extension(path, backup_extension) || bytes.starts_with(backup_format.magic))
      return bring_back(bytes);
    save = decode_save(bytes, registry);
  });
  if (save) load(*save, path, false);
}

void App::bring_back(std::string_view bytes) {
  const Unpacked unpacked =
      unpack(bytes, {household_, shelf_, autosave_, preferences(), match_->save()}, surroundings_.registry);
  dismiss();
  kept_ = {};  // so that the game on the table stays the latest
  if (unpacked.latest_game && match_->timeline().furthest() == Moment{}) carry_on(*unpacked.latest_game);
  notices_.news(unpacked.summary);
}

void App::save() {
  if (file_) return save_as(std::filesystem::path{*file_});
  ask_for_file(FileUse::save);
}

void App::save_as(const std::filesystem::path& path) {
  write_document(path, encode(match_->save()));
  remember_file(path);
  notices_.news("Saved as " + path.string());
}

void App::remember_file(const std::filesystem::path& path) {
  // A browser can neither go back to a file nor know that a download was kept.
  if (surroundings_.host == Host::browser) return;
  file_ = path;
  saved_to_file_ = reach();
  note_recent(preferences(), path);
}

void App::write_document(const std::filesystem::path& path, std::string_view bytes) {
  at_place(path.string(), [&] { surroundings_.documents.write(path, bytes); });
  dismiss();
}

}  // namespace war

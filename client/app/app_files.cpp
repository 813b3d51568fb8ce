// The files that people choose: which one is wanted, and what is done with it.
#include <fmt/core.h>

#include "app/app.hpp"
#include "app/folder_listing.hpp"
#include "app/random_id.hpp"
#include "war/storage/backup.hpp"
#include "war/storage/rules_file.hpp"
#include "war/storage/text_file.hpp"

namespace war {
namespace {

constexpr const char* backup_extension = ".warbackup";

}  // namespace

bool is_class_list(const std::filesystem::path& name) {
  // The last three only so that they can be refused in the right words.
  return std::ranges::any_of(std::array{".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"},
                             [&](const char* extension) { return has_extension(name, extension); });
}

std::size_t largest_file_called(const std::filesystem::path& name) {
  if (has_extension(name, results_extension)) return results_format.largest;
  if (is_class_list(name)) return largest_class_list;
  if (has_extension(name, ".toml")) return largest_text_file;
  return has_extension(name, backup_extension) ? backup_format.largest : save_format.largest;
}

void App::ask_for_file(FileUse use) {
  const Game& game = match_->game();
  const std::string date = iso_date(day_of(surroundings_.calendar()));
  switch (use) {
    case FileUse::class_list: file_request_ = {use, "Bring in a class", ".csv", ""}; break;
    case FileUse::merge_results: file_request_ = {use, "Merge results", results_extension, ""}; break;
    case FileUse::report:
      file_request_ = {use, "Save the report", ".html", "class-report-" + date + ".html"};
      break;
    case FileUse::export_answers:
      file_request_ = {use, "Export every answer", ".csv", "answers-" + date + ".csv"};
      break;
    case FileUse::export_results: {
      // A teacher will have a folder of these, from many devices.
      const LessonPlay* const lesson = school_.lesson();
      const std::string whose =
          lesson != nullptr ? file_stem_for(lesson->player(Seat::one).name().text()) : "results";
      file_request_ = {use, "Export results", results_extension,
                       fmt::format("{}-{}-{:04x}{}", whose, date, random_id() % 0x10000, results_extension)};
      break;
    }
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
  show_over(Prompt::file);
}

void App::use_file(FileUse use, const std::filesystem::path& path) {
  if (!is_written(use)) return open(path, use);
  if (use == FileUse::save) return save_as(path);
  write_document(path, export_for(use));
  if (surroundings_.host == Host::browser &&
      (use == FileUse::export_everything || use == FileUse::export_results))
    household_.note_export();
  notices_.news("Exported to " + path.string());
}

std::string App::export_for(FileUse use) {
  switch (use) {
    case FileUse::export_practice: return household_.practice_as_csv();
    case FileUse::report: return report_html(school_.report());
    case FileUse::export_answers: return school_.answers_as_csv();
    case FileUse::export_results: return school_.results_file();
    default: return pack({household_, shelf_, autosave_, preferences(), match_->save()});
  }
}

void App::open(const std::filesystem::path& path, FileUse use) {
  if (is_in_class()) return notices_.news("Files cannot be opened just now.");
  const Registry& registry = surroundings_.registry;
  std::optional<Save> save;
  at_place(path.string(), [&] {
    const std::string bytes = surroundings_.documents.read(path, largest_file_called(path));
    if (has_extension(path, ".toml")) return change_rules(shelf_.take_in(parse_rules(bytes, registry), path));
    if (has_extension(path, backup_extension) || bytes.starts_with(backup_format.magic)) {
      shelf_.refresh();
      Unpacked unpacked = unpack(path.filename().string(), bytes, shelf_, registry);
      receive(std::move(unpacked.people));
      unpacked_ = std::move(unpacked);
      return consider_intake();
    }
    if (use == FileUse::merge_results || has_extension(path, results_extension) ||
        bytes.starts_with(results_format.magic)) {
      receive(parcel_of_results(path.filename().string(), bytes));
      return consider_intake();
    }
    if ((use == FileUse::class_list || is_class_list(path)) && !bytes.starts_with(save_format.magic))
      return offer_class(bytes);
    save = decode_save(bytes, registry);
  });
  if (save) load(*save, path, false);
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
  // A system's own chooser has been dismissed already.
  if (prompt_ == Prompt::file) dismiss();
}

}  // namespace war

#include "app/files/import_export.hpp"

#include <fmt/format.h>

#include "app/classroom/dialogs.hpp"
#include "app/files/dialogs.hpp"
#include "app/files/exports.hpp"
#include "app/files/folder_listing.hpp"
#include "app/game/new_games.hpp"
#include "match/random_id.hpp"
#include "records/class_list.hpp"
#include "records/results_file.hpp"
#include "war/saves/rules_file.hpp"
#include "war/saves/text_file.hpp"

namespace war {
namespace {

constexpr const char* backup_extension = ".warbackup";

bool is_class_list(const std::filesystem::path& name) {
  // The last three only so that they can be refused in the right words.
  return std::ranges::any_of(std::array{".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods"},
                             [&](const char* extension) { return has_extension(name, extension); });
}

bool are_results(const std::filesystem::path& name, std::string_view bytes) {
  return has_extension(name, results_extension) || bytes.starts_with(results_format.magic);
}

}  // namespace

std::size_t largest_file_called(const std::filesystem::path& name) {
  if (has_extension(name, results_extension)) return results_format.largest;
  if (is_class_list(name)) return largest_class_list;
  if (has_extension(name, ".toml")) return largest_text_file;
  return has_extension(name, backup_extension) ? backup_format.largest : save_format.largest;
}

FileRequest ImportExport::request_for(FileUse use, const std::optional<Name>& owner) const {
  const std::string date = iso_date(today_on(context_));
  const auto request = [&](const Phrase& title, std::string extension, std::string name) {
    return FileRequest{use, language_of(context_)(title), std::move(extension), std::move(name),
                       language_of(context_)};
  };
  const auto stem_for = [&](const Phrase& words) { return file_stem_for(language_of(context_)(words)); };
  switch (use) {
    case FileUse::open: return request(tr("Open a game"), ".war", "");
    case FileUse::class_list: return request(tr("Bring in a class"), ".csv", "");
    case FileUse::merge_results: return request(tr("Merge results"), results_extension, "");
    case FileUse::bring_back: return request(tr("Bring everything back"), backup_extension, "");
    case FileUse::report:
      // Translators: the name of the report's file.
      return request(tr("Save the report"), ".html",
                     fmt::format("{}-{}.html", stem_for(tr("Class report")), date));
    case FileUse::export_answers:
      return request(tr("Export every answer"), ".csv", "answers-" + date + ".csv");
    case FileUse::export_practice: return request(tr("Export practice"), ".csv", "war-practice.csv");
    case FileUse::export_everything:
      return request(tr("Export everything"), backup_extension, std::string{"everything"} + backup_extension);
    case FileUse::export_results:
      // A teacher will have a folder of these, from many devices.
      return request(tr("Export results"), results_extension,
                     fmt::format("{}-{}-{:04x}{}", owner ? file_stem_for(owner->text()) : "results", date,
                                 random_id() % 0x10000, results_extension));
    case FileUse::save: break;
  }
  const Save save = save_awaiting_file_.value_or(saved_games_.match().save());
  return request(
      tr("Save the game"), ".war",
      saved_games_.file() && !save_awaiting_file_
          ? saved_games_.file()->filename().string()
          : fmt::format("{}-{}.war", stem_for(title_of(save.rules())), to_string(save.start().deal())));
}

void ImportExport::ask_for(FileUse use, const std::optional<Name>& owner) {
  FileChooser* const chooser = context_.services.chooser;
  if (chooser == nullptr) return open_file_dialog(context_, *this, request_for(use, owner));
  // The app may stand still for as long as the choosing takes.
  saved_games_.keep_everything();
  if (const auto path = chooser->choose(request_for(use, owner))) use_file(use, *path);
}

void ImportExport::save() {
  if (saved_games_.file()) return saved_games_.save_as(std::filesystem::path{*saved_games_.file()});
  save_as();
}

void ImportExport::save_as(std::optional<Save> other) {
  save_awaiting_file_ = std::move(other);
  ask_for(FileUse::save);
}

void ImportExport::use_file(FileUse use, const std::filesystem::path& path) {
  if (use == FileUse::save) {
    if (save_awaiting_file_) {
      saved_games_.write_file(path, *save_awaiting_file_);
    } else {
      saved_games_.save_as(path);
    }
    save_awaiting_file_.reset();
  } else if (is_written(use)) {
    run(context_, tr("Exporting"), export_task(context_, saved_games_, use, path));
  } else {
    open(use, path);
  }
  context_.dialogs.close(DialogId::file);
}

void ImportExport::open(FileUse use, const std::filesystem::path& path) {
  const Registry& registry = context_.platform.registry;
  const std::string name = path.filename().string();
  std::optional<Save> save;
  at_place(path.string(), [&] {
    const std::string bytes = context_.platform.documents.read(path, largest_file_called(path));
    if (has_extension(path, ".toml"))
      return saved_games_.start(
          under_rules(saved_games_.home(), context_.house_rules.take_in(parse_rules(bytes, registry), path)));
    if (has_extension(path, backup_extension) || bytes.starts_with(backup_format.magic)) {
      context_.house_rules.refresh();
      return importer_.receive_backup(unpack(name, bytes, context_.house_rules, registry));
    }
    if (use == FileUse::merge_results || are_results(path, bytes)) {
      ImportedFile imported = import_of_results(name, bytes);
      open_classroom(context_, *this, importer_);
      return importer_.receive_results({std::move(imported)});
    }
    if ((use == FileUse::class_list || is_class_list(path)) && !bytes.starts_with(save_format.magic))
      return show_class_list(bytes);
    save = decode_save(bytes, registry);
  });
  if (save)
    saved_games_.open(*save, path,
                      [this, name](const Save& seated) { importer_.welcome_players(name, seated); });
}

void ImportExport::open_all(std::span<const std::filesystem::path> paths) {
  if (paths.size() == 1) return use_file(FileUse::open, paths.front());
  std::vector<ImportedFile> files;
  for (const std::filesystem::path& path : paths) {
    try {
      const std::string bytes = context_.platform.documents.read(path, largest_file_called(path));
      if (!are_results(path, bytes)) throw Error(tr("only results can be opened several at a time"));
      files.push_back(import_of_results(path.filename().string(), bytes));
    } catch (const Error& error) {
      context_.notices.problem(
          tr("{file} was left out: {reason}.", path.filename().string(), error.phrase()));
    }
  }
  if (files.empty())
    throw Error(paths.empty() ? tr("there are no results files here")
                              : tr("none of those files could be merged"));
  open_classroom(context_, *this, importer_);
  importer_.receive_results(std::move(files));
  context_.dialogs.close(DialogId::file);
}

bool ImportExport::takes_paste(std::string_view text) const {
  const DialogId top = context_.dialogs.top();
  const bool is_list = trimmed(text).find_first_of("\r\n\t") != std::string::npos;
  return top == DialogId::class_sources || top == DialogId::class_list ||
         (is_list && (top == DialogId::classroom || top == DialogId::players));
}

void ImportExport::paste(std::string_view text) {
  at_place(tr("what was pasted"), [&] { show_class_list(text); });
}

void ImportExport::show_class_list(std::string_view bytes) {
  try {
    static_cast<void>(ClassFile{bytes});
  } catch (const Error& error) {
    // Another encoding may mend it.
    if (error.fault() != Fault::invalid || !lacks_unicode(bytes)) throw;
  }
  open_classroom(context_, *this, importer_);
  context_.dialogs.uncover(DialogId::classroom);
  open_class_list(context_, std::string{bytes});
}

}  // namespace war

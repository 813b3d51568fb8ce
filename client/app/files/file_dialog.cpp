// The file browser, for a system that has none of its own.

#include "app/files/dialogs.hpp"
#include "app/files/folder_listing.hpp"
#include "view/narration.hpp"

namespace war {
namespace {

struct Description {
  Phrase game;
  Phrase date;
};

Description description_of(const std::filesystem::path& file, const Platform& platform) {
  Description about;
  std::error_code unknown;
  const auto written = std::filesystem::last_write_time(file, unknown);
  if (!unknown) about.date = time_phrase(wall_time_of(written));
  if (!has_extension(file, ".war")) return about;
  try {
    const Save save = decode_save(platform.documents.read(file, save_format.largest), platform.registry);
    about.game = dotted({players_in(save), game_in(save)});
  } catch (const Error& error) {
    about.game = error.phrase();
  }
  return about;
}

class FileDialog final : public Dialog {
 public:
  FileDialog(AppContext& context, ImportExport& import_export, FileRequest request)
      : context_(context), import_export_(import_export), request_(std::move(request)) {
    const auto& recent = context.preferences.recent;
    for (const std::filesystem::path& folder :
         {recent.empty() ? home() : recent.front().parent_path(), home()}) {
      try {
        enter(folder);
        break;
      } catch (const Error&) {
        // A path can still be typed.
      }
    }
  }

  void describe(FormBuilder& form) override {
    form.title(request_.title, 40);
    form.working(descriptions_.running());
    form.group(Look::place, Role::button,
               {{"up", tr_as("folder", "Up"), [this] { enter(folder_.parent_path()); }},
                {"home", tr_as("folder", "Home"), [this] { enter(home()); }}})
        .notes = {folder_.string()};
    describe_entries(form);
    form.field("name", tr("Name or path"), tr("Name"), typed_, [this] { accept(); });
    const auto filter = [this] {
      filtered_ = !filtered_;
      enter(folder_);
    };
    form.group(Look::ticks, Role::toggle,
               {{"filter", tr("Only {extension} files", request_.extension), filter, filtered_}});
    if (request_.use == FileUse::merge_results)
      form.buttons({{"merge-all", tr("Merge all that are here"), [this] { merge_all(); }}});
    form.footer(
        {{"accept", is_written(request_.use) ? tr("Save") : tr_as("button", "Open"), [this] { accept(); }},
         form.close(tr("Cancel"))});
    form.focus("name");
  }

 private:
  [[nodiscard]] const std::filesystem::path& home() const { return context_.platform.folders.home; }

  void enter(const std::filesystem::path& folder) {
    entries_ = list_folder(folder, filtered_ ? request_.extension : "", language_of(context_));
    folder_ = folder;
    descriptions_.clear();
    if (request_.use != FileUse::open || entries_.empty()) return;
    descriptions_.start([&platform = context_.platform, folder = folder_, entries = entries_,
                         found = std::vector<Description>{}](const auto& publish) mutable {
      const FolderEntry& entry = entries[found.size()];
      found.push_back(entry.is_folder ? Description{} : description_of(folder / entry.name, platform));
      if (found.size() == entries.size() || found.size() % 32 == 0) publish(found);
      return found.size() == entries.size() ? Slice::last : Slice::more;
    });
  }

  void describe_entries(FormBuilder& form) {
    const auto descriptions = descriptions_.answer();
    std::vector<Button> rows;
    rows.reserve(entries_.size());
    for (const FolderEntry& entry : entries_) {
      const Description about =
          rows.size() < descriptions->size() ? (*descriptions)[rows.size()] : Description{};
      const std::string name = entry.name.string() + (entry.is_folder ? "/" : "");
      rows.push_back({ControlId{"entry"} / name, name, [this, entry] { pick(entry); }, typed_ == name,
                      std::nullopt, about.game, about.date});
    }
    Controls& list = form.group(Look::files, Role::choice, rows);
    for (std::size_t row = 0; row < rows.size(); ++row) list.items[row].stands_out = entries_[row].is_folder;
    list.size = 15;
    list.tile = request_.use == FileUse::open ? 2.5F : 1.2F;
    if (rows.empty())
      list.notes = {filtered_ ? tr("No folders or {extension} files here.", request_.extension)
                              : tr("Nothing here.")};
  }

  void pick(const FolderEntry& entry) {
    if (entry.is_folder) return enter(folder_ / entry.name);
    // A second click on a file takes it.
    if (typed_ == entry.name.string()) return accept();
    typed_ = entry.name.string();
  }

  void accept() {
    std::error_code unknown;
    std::filesystem::path path = resolve_typed(typed_, folder_, home());
    if (std::filesystem::is_directory(path, unknown)) {
      enter(path);
      return typed_.clear();
    }
    if (!has_extension(path, request_.extension) &&
        (is_written(request_.use) || !std::filesystem::exists(path, unknown)))
      path += request_.extension;
    if (!is_written(request_.use) || !std::filesystem::exists(path, unknown))
      return import_export_.use_file(request_.use, path);
    context_.dialogs.open(
        DialogId::replace_file, [&dialogs = context_.dialogs, &import_export = import_export_,
                                 request = request_, path](FormBuilder& form) {
          const auto replace = [&] {
            import_export.use_file(request.use, path);
            dialogs.close(DialogId::replace_file);
          };
          form.title(request.title, 40);
          form.text(tr("There is already a file called {file} in {folder}. Replace it?",
                       path.filename().string(), path.parent_path().string()));
          form.footer({form.decline(tr("Keep it")), {"replace", tr("Replace it"), replace}});
        });
  }

  void merge_all() {
    Paths paths;
    for (const FolderEntry& entry : entries_) {
      if (!entry.is_folder && has_extension(entry.name, request_.extension))
        paths.push_back(folder_ / entry.name);
    }
    import_export_.open_all(paths);
  }

  AppContext& context_;
  ImportExport& import_export_;
  FileRequest request_;
  std::filesystem::path folder_ = home();
  std::vector<FolderEntry> entries_;
  BackgroundJob<std::vector<Description>> descriptions_{
      context_.platform.jobs};  // Only the first entries have one.
  std::string typed_ = request_.suggested_name;
  bool filtered_ = request_.use != FileUse::class_list;
};

}  // namespace

void open_file_dialog(AppContext& context, ImportExport& import_export, const FileRequest& request) {
  context.dialogs.open(DialogId::file, std::make_shared<FileDialog>(context, import_export, request));
}

}  // namespace war

// The file browser, for a system that has none of its own.
#include <fmt/core.h>

#include "app/folder_listing.hpp"
#include "app/narration.hpp"
#include "war/text/unicode.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class FileDialog final : public Dialog {
 public:
  explicit FileDialog(App& app)
      : Dialog(app),
        request_(app.file_request()),
        folder_(app.surroundings().folders.home),
        typed_(request_.suggested_name) {
    const auto& recent = app.preferences().recent;
    if (recent.empty() || !enter(recent.front().parent_path())) enter(app.surroundings().folders.home);
  }

  [[nodiscard]] std::string title() const override { return request_.title; }
  [[nodiscard]] float width() const override { return 40; }

  void draw(const Widgets& widgets) override {
    if (to_replace_) return draw_question(widgets);
    draw_place(widgets);
    draw_entries(widgets);
    widgets.caption("Name or path", em(7));
    const bool entered = widgets.text_field("Name", typed_, -1, std::exchange(focus_, Focus::elsewhere));
    if (ImGui::Checkbox(fmt::format("Only {} files", extension()).c_str(), &filtered_)) enter(folder_);
    if (request_.use == FileUse::merge_results && widgets.button("Merge all that are here"))
      return merge_all();
    draw_error(widgets);
    const std::string_view pressed =
        footer(widgets, {is_written(request_.use) ? "Save" : "Open", "Cancel"}, Focus::elsewhere);
    if (pressed == "Cancel") return app().dismiss();
    if (entered || !pressed.empty()) accept();
  }

 private:
  struct Description {
    std::string game;
    std::string date;
  };

  [[nodiscard]] std::string_view extension() const { return request_.extension; }

  bool enter(const std::filesystem::path& folder) {
    return attempt([&] {
      entries_ = list_folder(folder, filtered_ ? extension() : "");
      folder_ = folder;
      descriptions_.clear();
    });
  }

  void draw_place(const Widgets& widgets) {
    if (widgets.button("Up")) enter(folder_.parent_path());
    ImGui::SameLine();
    if (widgets.button("Home")) enter(app().surroundings().folders.home);
    ImGui::SameLine();
    const Box box = reserve({0, ImGui::GetFrameHeight()});
    // Of a long path it is the end that matters.
    std::u32string path = code_points(folder_.string());
    const auto fits = static_cast<std::size_t>(size_of(box).x / em(0.42F)) + 2;
    if (path.size() > fits) path = U"…" + path.substr(path.size() - fits);
    widgets.painter().text({box.low.x, centre_of(box).y}, to_utf8(path),
                           {Face::body, palette::quiet_text, Align::left, size_of(box).x});
  }

  void draw_entries(const Widgets& widgets) {
    std::optional<FolderEntry> picked;
    {
      const Scope list = scrolling_list("entries", {0, list_height(widgets.sizing().compact ? 21 : 17, 15)});
      if (entries_.empty())
        widgets.quiet(filtered_ ? fmt::format("No folders or {} files here.", extension()) : "Nothing here.");
      ImGuiListClipper clipper;
      clipper.Begin(static_cast<int>(entries_.size()));
      while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
          const Scope id = with_id(row);
          const FolderEntry& entry = entries_[row];
          if (draw_entry(widgets, entry)) picked = entry;
        }
      }
    }
    if (!picked) return;
    if (picked->is_folder) return static_cast<void>(enter(folder_ / picked->name));
    // A second click on a file takes it.
    if (std::exchange(typed_, picked->name.string()) == picked->name.string()) accept();
  }

  bool draw_entry(const Widgets& widgets, const FolderEntry& entry) {
    const std::string name = "      " + entry.name.string() + (entry.is_folder ? "/" : "");
    const bool selected = typed_ == entry.name.string();
    const float left = ImGui::GetCursorScreenPos().x;
    const bool describes = request_.use == FileUse::open;
    const Description about = describes && !entry.is_folder ? description_of(entry.name) : Description{};
    const bool pressed = describes ? widgets.two_line_choice(name, about.game, selected, about.date)
                                   : widgets.selectable(name, selected);
    draw_icon(widgets.painter(), {left, centre_of(last_item_box()).y - em(about.game.empty() ? 0.5F : 1.1F)},
              entry.is_folder);
    return pressed;
  }

  /// A file is read only once it has come into sight.
  const Description& description_of(const std::filesystem::path& name) {
    const auto [entry, is_new] = descriptions_.try_emplace(name);
    Description& about = entry->second;
    if (!is_new) return about;
    std::error_code unknown;
    const auto written = std::filesystem::last_write_time(folder_ / name, unknown);
    if (!unknown) about.date = readable_time(wall_time_of(written));
    if (!has_extension(name, extension())) return about;
    try {
      const Surroundings& surroundings = app().surroundings();
      const Save save = decode_save(surroundings.documents.read(folder_ / name, save_format.largest),
                                    surroundings.registry);
      about.game = players_in(save) + " · " + game_in(save);
    } catch (const Error& error) {
      about.game = error.what();
    }
    return about;
  }

  void draw_icon(const Painter& painter, Point corner, bool is_folder) const {
    const auto part = [&](Point low, Point high) { return Box{corner + low * em(), corner + high * em()}; };
    if (!is_folder)
      return painter.fill(part({0.2F, 0}, {0.92F, 1}),
                          request_.use == FileUse::export_practice ? palette::quiet_text : palette::text,
                          em(0.12F));
    painter.fill(part({0, 0.08F}, {0.5F, 0.4F}), palette::gold, em(0.1F));
    painter.fill(part({0, 0.24F}, {1.15F, 0.95F}), palette::gold, em(0.1F));
  }

  void accept() {
    std::error_code unknown;
    std::filesystem::path path = resolve_typed(typed_, folder_, app().surroundings().folders.home);
    focus_ = Focus::now;
    if (std::filesystem::is_directory(path, unknown)) {
      if (enter(path)) typed_.clear();
      return;
    }
    if (!has_extension(path, extension()) &&
        (is_written(request_.use) || !std::filesystem::exists(path, unknown)))
      path += extension();
    if (is_written(request_.use) && std::filesystem::exists(path, unknown)) {
      to_replace_ = path;
    } else {
      use(path);
    }
  }

  void merge_all() {
    std::vector<std::filesystem::path> paths;
    for (const FolderEntry& entry : entries_) {
      if (!entry.is_folder && has_extension(entry.name, extension())) paths.push_back(folder_ / entry.name);
    }
    attempt([&] { app().open_all(paths); });
  }

  void use(const std::filesystem::path& path) {
    attempt([&] { app().use_file(request_.use, path); });
  }

  void draw_question(const Widgets& widgets) {
    widgets.text(fmt::format("There is already a file called {} in {}. Replace it?",
                             to_replace_->filename().string(), to_replace_->parent_path().string()));
    const std::string_view pressed =
        footer(widgets, {"Keep it", "Replace it"}, std::exchange(focus_, Focus::elsewhere));
    if (pressed.empty()) return;
    const std::filesystem::path path = *std::exchange(to_replace_, std::nullopt);
    focus_ = Focus::now;
    if (pressed == "Replace it") use(path);
  }

  FileRequest request_;
  std::filesystem::path folder_;
  std::vector<FolderEntry> entries_;
  std::map<std::filesystem::path, Description> descriptions_;
  std::string typed_;
  bool filtered_ = request_.use != FileUse::class_list;
  Focus focus_ = Focus::now;
  std::optional<std::filesystem::path> to_replace_;
};

}  // namespace

std::unique_ptr<Dialog> file_dialog(App& app) { return std::make_unique<FileDialog>(app); }

}  // namespace war

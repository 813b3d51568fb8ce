// What comes in from files: a class list to look over, and results from pupils who are not recognised.
#include <fmt/core.h>

#include "war/text/words.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class ClassListDialog final : public Dialog {
 public:
  ClassListDialog(App& app, Surface& surface)
      : Dialog(app), surface_(surface), file_(app.school().offered()) {
    app.household().refresh();
    if (!file_) return;
    titles_ = {"–"};
    for (const std::string& title : file_->column_titles())
      titles_.push_back(
          fmt::format("{}: {}", titles_.size(), to_utf8(code_points(title).substr(0, longest_name))));
    for (std::size_t part = 0; const int column : file_->name_columns()) chosen_.at(part++) = column + 1;
    read();
  }

  [[nodiscard]] std::string title() const override { return "Bring in a class"; }
  [[nodiscard]] float width() const override { return 38; }

  void draw(const Widgets& widgets) override {
    if (!file_) return draw_sources(widgets);
    if (titles_.size() > 2 || file_->name_columns().empty()) draw_columns(widgets);
    const std::vector<Name> names = draw_names(widgets);
    draw_error(widgets);
    const std::string add = names.empty() ? "Nobody to add" : "Add " + counted(std::ssize(names), "pupil");
    const std::string_view pressed = footer(widgets, {add, "Cancel"});
    if (pressed == "Cancel" ||
        (pressed == add && !list_.pupils.empty() && attempt([&] { app().household().add_class(names); })))
      app().dismiss();
  }

 private:
  void read() {
    NameColumns columns;
    for (const int choice : chosen_) {
      if (choice > 0) columns.push_back(choice - 1);
    }
    list_ = {};
    unticked_.clear();
    attempt([&] { list_ = file_->read(columns); });
    known_.clear();
    for (const ListedPupil& pupil : list_.pupils)
      known_.push_back(has_pupil(app().household().list(), pupil.name));
  }

  void draw_sources(const Widgets& widgets) {
    widgets.text(
        "Copy the names from a spreadsheet or a list and paste them here, or open a CSV or text file. You "
        "will see them before they are added.");
    // A page may read the clipboard only as it is pasted into a field.
    if (std::string nothing; app().surroundings().host == Host::browser) {
      widgets.caption("Paste here", em(6));
      widgets.text_field("Paste here", nothing, -1, std::exchange(focus_, Focus::elsewhere));
    } else if (widgets.button("Paste (Ctrl+V)", {-1, em(2.4F)})) {
      app().paste(surface_.clipboard());
    }
    const std::string_view pressed =
        footer(widgets, {"Open a file…", "Cancel"},
               app().surroundings().host == Host::browser ? Focus::elsewhere : Focus::at_first);
    if (pressed == "Cancel") app().dismiss();
    if (pressed == "Open a file…") app().ask_for_file(FileUse::class_list);
  }

  void draw_columns(const Widgets& widgets) {
    if (file_->name_columns().empty()) widgets.text("Which columns have the names?", Face::bold);
    widgets.caption("First or whole name", em(10));
    bool changed = widgets.combo("##first", chosen_[0], titles_);
    widgets.caption("Last name", em(10));
    changed = widgets.combo("##last", chosen_[1], titles_) || changed;
    if (changed) read();
  }

  /// Returns those that are to be added.
  std::vector<Name> draw_names(const Widgets& widgets) {
    if (list_.pupils.empty()) return {};
    const auto twins = std::ranges::count_if(
        list_.pupils, [](const ListedPupil& pupil) { return pupil.namesake.has_value(); });
    widgets.text(fmt::format("{}, {} here already. Other columns are not kept.",
                             counted(std::ssize(list_.pupils), "name"), std::ranges::count(known_, true)));
    if (twins > 0)
      widgets.text("Some have the same name, and get a number. Players and records can rename them.",
                   Face::bold, palette::gold);
    const Scope scrolling = scrolling_list("names", {0, list_height(17, 18)});
    std::vector<Name> names;
    for (int place = 0; const ListedPupil& pupil : list_.pupils) {
      const Scope id = with_id(place);
      const Scope enabled = enabled_if(!known_[place]);
      std::string label = pupil.name.text();
      if (pupil.namesake) label += fmt::format("  (the same name as line {})", *pupil.namesake);
      if (known_[place]) label += "  (here already)";
      bool ticked = !known_[place++] && !unticked_.contains(&pupil);
      if (ImGui::Checkbox(widgets.label(label).c_str(), &ticked) && unticked_.erase(&pupil) == 0)
        unticked_.insert(&pupil);
      if (ticked) names.push_back(pupil.name);
    }
    for (const Line& line : list_.left_out)
      widgets.quiet(fmt::format("Left out, line {}: {}", line.number, in_quotes(line.text)));
    return names;
  }

  Surface& surface_;
  std::optional<ClassFile> file_;
  std::vector<std::string> titles_;
  std::array<int, 2> chosen_{};  // among the titles
  ClassList list_;
  std::vector<bool> known_;
  std::set<const ListedPupil*> unticked_;
  Focus focus_ = Focus::now;
};

class StrangersDialog final : public Dialog {
 public:
  explicit StrangersDialog(App& app) : Dialog(app), pupils_(app.school().pupils()) {
    for (const Player& pupil : pupils_) names_.push_back(pupil.name().text());
    for (const PupilResults& stranger : app.school().strangers()) {
      const auto guess = std::ranges::find(
          pupils_, guess_at(stranger.pupil, app.household().list()).value_or(PlayerId::guest), &Player::id);
      rows_.push_back({stranger.pupil.name().text(),
                       guess == pupils_.end() ? 0 : static_cast<int>(guess - pupils_.begin()) + 1});
    }
  }

  [[nodiscard]] std::string title() const override { return "Whose results are these?"; }
  [[nodiscard]] float width() const override { return 34; }

  void draw(const Widgets& widgets) override {
    widgets.quiet("These names are not quite those of your class. You are asked only once for each.");
    for (int place = 0; Stranger & row : rows_) {
      const Scope id = with_id(place++);
      widgets.caption(row.name, em(12));
      widgets.combo("##pupil", row.choice, names_);
    }
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Merge them", "Leave them out"});
    if (pressed == "Leave them out" || (!pressed.empty() && attempt([&] { merge(); }))) app().dismiss();
  }

 private:
  struct Stranger {
    std::string name;
    int choice = 0;  // among the names
  };

  void merge() {
    std::size_t added = 0;
    for (; !rows_.empty(); rows_.erase(rows_.begin())) {
      const int choice = rows_.front().choice;
      added +=
          app().school().place_stranger(choice > 0 ? std::optional{pupils_[choice - 1].id()} : std::nullopt);
    }
    app().notices().news("Merged " + counted(static_cast<std::int64_t>(added), "new answer") + ".");
  }

  std::vector<Player> pupils_;
  std::vector<std::string> names_{"A new pupil"};
  std::vector<Stranger> rows_;
};

}  // namespace

std::unique_ptr<Dialog> class_list_dialog(App& app, Surface& surface) {
  return std::make_unique<ClassListDialog>(app, surface);
}
std::unique_ptr<Dialog> strangers_dialog(App& app) { return std::make_unique<StrangersDialog>(app); }

}  // namespace war

// A class list, to look over before anyone is added.
#include <fmt/format.h>

#include "app/school/class_import.hpp"
#include "war/text/words.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

using Standing = OfferedPupil::Standing;

std::string cut_to(std::string_view text, std::size_t most) {
  const std::u32string points = code_points(text);
  return to_utf8(points.substr(0, most)) + (points.size() > most ? "…" : "");
}

/// The code pages first.
Encoding offered_at(int place) {
  return static_cast<Encoding>((place + static_cast<int>(Encoding::windows_1252)) %
                               std::ssize(all_encodings));
}

class SourcesDialog final : public Dialog {
 public:
  SourcesDialog(App& app, Surface& surface) : Dialog(app), surface_(surface) {}

  [[nodiscard]] std::string title() const override { return "Bring in a class"; }
  [[nodiscard]] float width() const override { return 38; }

  void draw(const Widgets& widgets) override {
    widgets.text(
        "Paste the names from a spreadsheet or a list, type them with Enter after each, or open a CSV or "
        "text "
        "file. You will see them before they are added.");
    widgets.caption("Paste or type", em(7));
    const bool entered =
        widgets.text_field("Paste or type here", typed_, -1, std::exchange(focus_, Focus::elsewhere));
    // A page may read the clipboard only as it is pasted into a field.
    if (app().surroundings().host == Host::desktop && widgets.button("Paste (Ctrl+V)", {-1, em(2.4F)}))
      app().paste(surface_.clipboard());
    if (!lines_.empty())
      widgets.quiet(fmt::format("{} so far, the last {}", counted(std::ssize(lines_), "line"),
                                in_quotes(lines_.back())));

    const bool has_typed = !trimmed(typed_).empty();
    const std::string_view pressed = has_typed || !lines_.empty()
                                         ? footer(widgets, {"Look them over", "Cancel"}, Focus::elsewhere)
                                         : footer(widgets, {"Open a file…", "Cancel"}, Focus::elsewhere);
    if (pressed == "Cancel") app().dismiss();
    if (pressed == "Open a file…") app().ask_for_file(FileUse::class_list);
    if (entered) focus_ = Focus::now;
    if (has_typed && (entered || !pressed.empty())) lines_.push_back(std::exchange(typed_, ""));
    // Enter after the last name has nothing left to do but go on.
    if (pressed == "Look them over" || (entered && !has_typed && !lines_.empty()))
      app().paste(fmt::to_string(fmt::join(lines_, "\n")));
  }

 private:
  Surface& surface_;
  std::string typed_;
  std::vector<std::string> lines_;
  Focus focus_ = Focus::now;
};

class PreviewDialog final : public Dialog {
 public:
  PreviewDialog(App& app, std::string bytes) : Dialog(app), bytes_(std::move(bytes)) {
    app.household().refresh();
    if (lacks_unicode(bytes_)) {
      for (int place = 0; place < std::ssize(all_encodings); ++place)
        encodings_.push_back(title_of(offered_at(place)));
      encoding_ =
          static_cast<int>(std::ranges::find(encodings_, title_of(encoding_of(bytes_))) - encodings_.begin());
    }
    open();
  }

  [[nodiscard]] std::string title() const override { return "Bring in a class"; }
  [[nodiscard]] float width() const override { return 42; }

  void draw(const Widgets& widgets) override {
    const float top = ImGui::GetCursorPosY();
    if (!encodings_.empty()) {
      widgets.text(
          file_ ? "This file does not say how its letters are stored. If names look wrong, try another "
                  "encoding."
                : "This file does not say how its letters are stored. Choose the encoding for its language.");
      widgets.caption("Encoding", em(10));
      if (widgets.combo("##encoding", encoding_, encodings_)) open();
    }
    if (file_ && (samples_.size() > 2 || file_->name_columns().empty())) draw_columns(widgets);
    draw_summary(widgets);
    draw_list(widgets,
              list_height((widgets.sizing().compact ? 8 : 10) + (ImGui::GetCursorPosY() - top) / em(),
                          widgets.sizing().compact ? 60 : 18));
    if (file_ || offered_at(encoding_) != Encoding::utf_8) draw_error(widgets);

    std::vector<Name> names;
    for (std::size_t place = 0; place < ticked_.size(); ++place) {
      if (ticked_[place]) names.push_back(plan_.pupils[place].name);
    }
    const std::string add = names.empty() ? "Nobody to add" : "Add " + counted(std::ssize(names), "pupil");
    const std::string_view pressed =
        plan_.pupils.empty() ? footer(widgets, {"Cancel"}) : footer(widgets, {add, "Cancel"});
    if (pressed == "Cancel" || (pressed == add && attempt([&] { app().household().add_class(names); })))
      app().dismiss();
  }

 private:
  void open() {
    constexpr std::size_t longest_sample = 60;
    file_.reset();
    plan_ = {};
    ticked_.clear();
    samples_ = {"–"};
    if (!attempt(
            [&] { file_.emplace(bytes_, encodings_.empty() ? encoding_of(bytes_) : offered_at(encoding_)); }))
      return;
    for (const std::string& sample : file_->column_samples())
      samples_.push_back(fmt::format("{}. {}", samples_.size(), cut_to(sample, longest_sample)));
    chosen_.clear();
    for (const int column : file_->name_columns()) chosen_.push_back(column + 1);
    // Where it has to ask, a name may be in three parts.
    chosen_.resize(std::max<std::size_t>(chosen_.size(), chosen_.empty() && samples_.size() > 3 ? 3 : 2));
    read();
  }

  void read() {
    NameColumns columns;
    for (const int choice : chosen_) {
      if (choice > 0) columns.push_back(choice - 1);
    }
    plan_ = {};
    attempt([&] {
      plan_ = plan_import(are_lists_ ? read_as_lists(*file_, columns) : file_->read(columns),
                          app().household().list());
    });
    ticked_.clear();
    for (const OfferedPupil& pupil : plan_.pupils) ticked_.push_back(pupil.standing == Standing::newcomer);
  }

  void draw_columns(const Widgets& widgets) {
    if (file_->name_columns().empty()) widgets.text("Which columns have the names?", Face::bold);
    bool changed = false;
    for (int part = 0; int& choice : chosen_) {
      const Scope id = with_id(part);
      widgets.caption(caption_for(part), em(10));
      changed = widgets.combo("##column", choice, samples_) || changed;
      ++part;
    }
    if (file_->name_columns().empty() && std::ranges::count(chosen_, 0) + 1 < std::ssize(chosen_))
      changed = ImGui::Checkbox("Each column is a list of its own", &are_lists_) || changed;
    if (changed) read();
  }

  [[nodiscard]] std::string_view caption_for(int part) const {
    if (are_lists_) return "Names";
    return part == 0 ? "First or whole name" : chosen_.size() == 2 ? "Last name" : "Next part of it";
  }

  void draw_summary(const Widgets& widgets) const {
    if (plan_.pupils.empty()) return;
    const auto count = [&](Standing standing) {
      return std::ranges::count(plan_.pupils, standing, &OfferedPupil::standing);
    };
    widgets.text(fmt::format("{}: {} new, {} here already{}.{}", counted(std::ssize(plan_.pupils), "name"),
                             count(Standing::newcomer), count(Standing::here_already),
                             count(Standing::doubtful) > 0
                                 ? fmt::format(", {} in doubt and not ticked", count(Standing::doubtful))
                                 : "",
                             plan_.left_out.empty() ? "" : " What was left out is listed after them."));
  }

  void draw_list(const Widgets& widgets, float height) {
    if (!file_) return;
    const Scope scrolling = scrolling_list("names", {0, height});
    if (plan_.pupils.empty()) {
      for (const std::string& sample : std::span{samples_}.subspan(1)) widgets.text(sample);
    }
    for (int place = 0; const OfferedPupil& pupil : plan_.pupils) {
      const Scope id = with_id(place);
      const bool is_here = pupil.standing == Standing::here_already;
      bool ticked = ticked_[place];
      ImGui::Checkbox(
          widgets.label(pupil.name.text() + (is_here && !ticked ? "  (here already)" : "")).c_str(), &ticked);
      ticked_[place++] = ticked;
      const std::string remark =
          is_here && ticked ? "a second child of this name, who may get a number" : pupil.remark;
      if (remark.empty()) continue;
      ImGui::Indent(ImGui::GetFrameHeight());
      widgets.text(fmt::format("Line {}: {}", pupil.line, remark), Face::body, palette::gold);
      ImGui::Unindent(ImGui::GetFrameHeight());
    }
    constexpr std::size_t longest_sentence = 4000;
    for (const std::string& sentence : plan_.left_out) widgets.quiet(cut_to(sentence, longest_sentence));
  }

  std::string bytes_;
  int encoding_ = 0;                    // among those that are offered
  std::vector<std::string> encodings_;  // none, if the file says which it is
  std::optional<ClassFile> file_;
  std::vector<std::string> samples_;
  std::vector<int> chosen_;  // among the samples
  bool are_lists_ = false;
  ClassImport plan_;
  std::vector<bool> ticked_;
};

}  // namespace

std::unique_ptr<Dialog> class_list_dialog(App& app, Surface& surface) {
  if (const auto& bytes = app.school().offered()) return std::make_unique<PreviewDialog>(app, *bytes);
  return std::make_unique<SourcesDialog>(app, surface);
}

}  // namespace war

// The class on one screen, and all that a teacher does from there.
#include <fmt/format.h>

#include "war/text/words.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/school/class_table.hpp"
#include "window/school/lesson_choices.hpp"

namespace war {
namespace {

bool offer(const Widgets& widgets, std::string_view label, std::string_view about) {
  const bool beside = is_wide();
  const bool pressed = widgets.button(label, {beside ? em(13) : -1, 0});
  if (beside) ImGui::SameLine();
  widgets.quiet(about);
  return pressed;
}

class ClassroomDialog final : public Dialog {
 public:
  explicit ClassroomDialog(App& app) : Dialog(app) { look_again(); }

  [[nodiscard]] std::string title() const override { return ""; }
  [[nodiscard]] float width() const override { return 62; }

  void draw(const Widgets& widgets) override {
    if (report_.limit != AnswerTime{app().preferences().answer_seconds}) look_again();
    widgets.choice_row("page", page_, std::array<std::string_view, 3>{"The class", "Lessons", "Files"});
    // A dialog covers the notices, so what a file has brought is told here.
    for (const Notice& notice : app().notices().all()) {
      std::erase_if(news_,
                    [&](const Notice& old) { return old == notice || old.kind == Notice::Kind::news; });
      news_.push_back(notice);
      if (notice.kind != Notice::Kind::unsaved) app().notices().dismiss(notice);
    }

    // On a phone the foot of the page is out of sight.
    if (widgets.sizing().compact) draw_news(widgets);
    if (page_ == Page::pupils)
      side_by_side(
          "class", 0.71F, [&] { draw_pupils(widgets); }, [&] { draw_side(widgets); });
    if (page_ == Page::lessons) draw_lessons(widgets);
    if (page_ == Page::files) draw_files(widgets);
    if (!widgets.sizing().compact) draw_news(widgets);
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Close", "Bring in a class…"});
    if (pressed == "Close") app().dismiss();
    if (pressed == "Bring in a class…") app().show_over(Prompt::class_list);
  }

 private:
  enum class Page { pupils, lessons, files };

  void look_again() {
    constexpr std::size_t most_misses = 6;
    report_ = app().school().report();
    misses_ = common_misses(report_, most_misses);
    needs_export_ = app().needs_export();
    shown_.clear();
  }

  void draw_news(const Widgets& widgets) {
    const float top = ImGui::GetCursorPosY();
    for (const Notice& notice : news_)
      widgets.text(notice.text, Face::bold,
                   notice.kind == Notice::Kind::news ? palette::gold : palette::error_text);
    if (app().household().can_undo() && widgets.button("Undo the last merge") &&
        attempt([&] { app().undo_merge(); })) {
      news_.clear();
      ticked_.clear();
      look_again();
    }
    if (needs_export_) {
      widgets.text(
          "Some answers have not been backed up, and a browser may clear them, as Safari does after a week's "
          "holiday.",
          Face::body, palette::gold);
      if (widgets.button("Export everything…")) app().ask_for_file(FileUse::export_everything);
    }
    news_height_ = (ImGui::GetCursorPosY() - top) / em();
  }

  void draw_pupils(const Widgets& widgets) {
    const std::string part = folded(trimmed(typed_));
    shown_.clear();
    for (const PupilReport& pupil : report_.pupils) {
      if (part.empty() || folded(pupil.pupil.name().text()).find(part) != std::string::npos)
        shown_.push_back(&pupil);
    }
    const float taken = (widgets.sizing().target > 0 ? 12.5F : 9.6F) + news_height_;
    draw_class_table(widgets, app().household().list(), shown_, ticked_,
                     list_height(taken, widgets.sizing().compact ? 17 : 60));
  }

  void draw_side(const Widgets& widgets) {
    widgets.quiet("Find a pupil");
    widgets.text_field("Find a pupil", typed_);
    ButtonRows rows{2, em(4)};
    rows.next();
    if (widgets.button("Tick all", {rows.width(), 0})) {
      for (const PupilReport* const pupil : shown_) ticked_.insert(pupil->pupil.id());
    }
    rows.next();
    if (widgets.button("Tick none", {rows.width(), 0})) ticked_.clear();
    draw_level_choice(widgets, level_);
    {
      const Scope enabled = enabled_if(!ticked_.empty());
      if (widgets.gold_button(fmt::format("Set for {} ticked", ticked_.size()), {-1, 0}, "###set"))
        set_levels();
    }

    widgets.text("Nothing in 7 days", Face::bold, palette::gold);
    widgets.text(names_of(did_nothing, "Everyone has practised"));
    if (const std::string names = names_of([](const PupilReport& pupil) { return pupil.misdated > 0; }, "");
        !names.empty()) {
      widgets.text("Dated by a wrong clock", Face::bold, palette::gold);
      widgets.text(names);
    }
    widgets.text("Most missed", Face::bold, palette::gold);
    if (misses_.empty()) widgets.text("None yet");
    for (const auto& [fact, pupils] : misses_)
      widgets.text(fmt::format("{}, by {}", fact.text(), counted(pupils, "pupil")));
  }

  [[nodiscard]] std::string names_of(bool (*fits)(const PupilReport&), const char* for_nobody) const {
    constexpr std::size_t most_names = 5;
    std::vector<std::string> names;
    for (const PupilReport& pupil : report_.pupils) {
      if (fits(pupil)) names.push_back(pupil.pupil.name().text());
    }
    if (names.empty()) return for_nobody;
    const std::size_t named = std::min(names.size(), most_names);
    return fmt::format("{}{}", fmt::join(std::span{names}.first(named), ", "),
                       named < names.size() ? fmt::format(" and {} more", names.size() - named) : "");
  }

  void set_levels() {
    attempt(
        [&] { app().household().set_level(std::vector<PlayerId>(ticked_.begin(), ticked_.end()), level_); });
    ticked_.clear();
    look_again();
  }

  void draw_lessons(const Widgets& widgets) {
    draw_lesson_settings(widgets, app().preferences());
    widgets.quiet(
        "A fact is known when two of its last three answers were right in that time. Pupils see no clock.");
    ImGui::Separator();
    if (offer(widgets, "Pupil mode…", "Leaves this computer to the children, one after another."))
      app().show(Prompt::pupil_mode);
    if (offer(widgets, "A link to a lesson…", "For pupils on other devices."))
      app().show_over(Prompt::lesson_link);
    if (offer(widgets, "Players and records…",
              "Renames, joins and deletes pupils, and changes their pictures."))
      app().show_over(Prompt::players);
  }

  void draw_files(const Widgets& widgets) {
    if (offer(widgets, "Report to print…",
              "One HTML file, with a page for the class and one for each pupil."))
      app().ask_for_file(FileUse::report);
    if (offer(widgets, "Every answer…", "A CSV file, with dates and what was typed."))
      app().ask_for_file(FileUse::export_answers);
    if (offer(widgets, "Merge results…",
              "From other devices. Files can be dropped here too, and nothing counts twice."))
      app().ask_for_file(FileUse::merge_results);
    if (offer(widgets, "Export results…", "This device's answers, to be merged on another."))
      app().ask_for_file(FileUse::export_results);
  }

  ClassReport report_{};
  std::vector<CommonMiss> misses_;
  std::vector<const PupilReport*> shown_;
  std::set<PlayerId> ticked_;
  std::vector<Notice> news_;
  float news_height_ = 0;  // in ems
  bool needs_export_ = false;
  MathsLevel level_{};
  std::string typed_;
  Page page_ = Page::pupils;
};

}  // namespace

std::unique_ptr<Dialog> classroom_dialog(App& app) { return std::make_unique<ClassroomDialog>(app); }

}  // namespace war

// Stopping a lesson, and summing one up.
#include <fmt/format.h>

#include "app/school/lesson_words.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

class StopLessonDialog final : public Dialog {
 public:
  using Dialog::Dialog;
  [[nodiscard]] std::string title() const override { return "Stop the lesson?"; }
  [[nodiscard]] float width() const override { return 24; }

  void draw(const Widgets& widgets) override {
    widgets.text("The answers so far are kept.");
    const std::string_view pressed = footer(widgets, {"Carry on", "Stop"});
    if (pressed == "Carry on") app().dismiss();
    if (pressed == "Stop") app().stop_lesson();
  }
};

void draw_stars(const Widgets& widgets, const Marks& marks) {
  const float room = ImGui::GetContentRegionAvail().x;
  const float pitch = std::clamp(room / as_float(std::max(marks.asked, 1)), em(0.9F), em(1.7F));
  const int columns = std::max(static_cast<int>(room / pitch + 0.01F), 1);
  const int rows = (marks.asked + columns - 1) / columns;
  const Box area = reserve({0, pitch * as_float(rows)});
  for (int star = 0; star < marks.asked; ++star) {
    const int row = star / columns;
    widgets.painter().star(area.low + Point{as_float(star % columns) + 0.5F, as_float(row) + 0.5F} * pitch,
                           pitch * 0.48F, star < marks.right ? palette::gold : palette::line);
  }
}

class LessonOverDialog final : public Dialog {
 public:
  // It has a copy, since its own buttons clear the lesson away.
  explicit LessonOverDialog(App& app)
      : Dialog(app), play_(*app.school().lesson()), plan_(play_.lesson().plan()) {
    for (const Seat seat : play_.lesson().pupils()) {
      const Knowledge& knowledge = play_.lesson().knowledge_of(seat);
      if (knowledge.knows(plan_.level)) next_[seat] = knowledge.level_after(plan_.level);
      pupils_.push_back(play_.player(seat).id());
    }
  }

  [[nodiscard]] std::string title() const override { return play_.is_over() ? "Well done!" : "So far"; }
  [[nodiscard]] float width() const override { return 34; }

  void draw(const Widgets& widgets) override {
    widgets.quiet(outcome_of(play_));
    for (const Seat seat : play_.lesson().pupils()) draw_pupil(widgets, seat);
    draw_error(widgets);

    std::string_view pressed;
    if (app().preferences().pupil_mode) {
      pressed = footer(widgets, {"Next child", "Play again"});
    } else {
      pressed = app().school().linked() ? footer(widgets, {"Save my results", "Play again", "Done"})
                                        : footer(widgets, {"Done", "Play again"});
    }
    if (pressed == "Done" || pressed == "Next child") app().dismiss();
    if (pressed == "Play again") attempt([&] { app().begin_lesson(pupils_, plan_); });
    if (pressed == "Save my results") app().ask_for_file(FileUse::export_results);
  }

 private:
  void draw_pupil(const Widgets& widgets, Seat seat) {
    constexpr std::size_t most_facts = 5;
    const Scope id = with_id(index_of(seat));
    const Lesson& lesson = play_.lesson();
    const Painter painter = widgets.painter();
    ImGui::Separator();
    const Box row = reserve({0, em(2.4F)});
    const std::string marks = marks_text(lesson.seat(seat).marks);
    draw_emblem(painter, {row.low.x + em(1.2F), centre_of(row).y}, em(1.2F), play_.emblem_of(seat));
    painter.text({row.high.x, centre_of(row).y}, marks, {Face::heading, palette::gold, Align::right});
    painter.text({row.low.x + em(2.9F), centre_of(row).y}, play_.player(seat).name().text(),
                 {Face::heading, palette::text, Align::left,
                  size_of(row).x - em(3.4F) - painter.width_of(marks, Face::heading)});
    draw_stars(widgets, lesson.seat(seat).marks);

    std::vector<std::string> facts;
    for (const Fact& fact : lesson.to_work_on(seat)) {
      if (facts.size() < most_facts) facts.push_back(with_its_answer(fact));
    }
    if (!facts.empty()) widgets.text(fmt::format("To work on:  {}", fmt::join(facts, "  ·  ")));
    draw_level(widgets, seat);
  }

  void draw_level(const Widgets& widgets, Seat seat) {
    const Lesson& lesson = play_.lesson();
    const MathsLevel& level = lesson.plan().level;
    if (lesson.has_learned(seat)) {
      const Box box = reserve({0, em(3.6F)});
      const Painter painter = widgets.painter();
      const TextStyle style{Face::bold, palette::text, Align::left, size_of(box).x - em(4.5F)};
      painter.fill(box, palette::good, em(0.5F));
      draw_cup(painter, {box.low.x + em(2.1F), centre_of(box).y}, em(1.5F));
      painter.text({box.low.x + em(4.2F), centre_of(box).y - em(0.6F)}, "You have learned it all!", style);
      painter.text({box.low.x + em(4.2F), centre_of(box).y + em(0.6F)}, level.title(), style);
    } else {
      widgets.quiet(fmt::format("{}: {} of {} known", level.title(),
                                lesson.knowledge_of(seat).known_in(level), level.facts().size()));
    }
    if (!next_[seat]) return;
    const PlayerId pupil = pupils_[index_of(seat)];
    const bool taken =
        app().household().list().profile_of(pupil).level == *next_[seat] && moved_on_.contains(seat);
    if (!widgets.gold_button((taken ? "✓ Next time: " : "Go on to: ") + next_[seat]->title(), {-1, 0},
                             "###next"))
      return;
    attempt([&] { app().household().set_level({&pupil, 1}, *next_[seat]); });
    moved_on_.insert(seat);
    if (moved_on_ == lesson.pupils()) plan_.level = *next_[seat];
  }

  LessonPlay play_;
  LessonPlan plan_;  // for playing again
  std::vector<PlayerId> pupils_;
  PerSeat<std::optional<MathsLevel>> next_;
  SeatSet moved_on_;
};

}  // namespace

std::unique_ptr<Dialog> stop_lesson_dialog(App& app) { return std::make_unique<StopLessonDialog>(app); }
std::unique_ptr<Dialog> lesson_over_dialog(App& app) { return std::make_unique<LessonOverDialog>(app); }

}  // namespace war

// Before a lesson: setting one up, and making a link to one.
#include "options/link.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/dialogs/link_field.hpp"
#include "window/dialogs/player_widgets.hpp"
#include "window/school/lesson_choices.hpp"

namespace war {
namespace {

class LessonDialog final : public Dialog {
 public:
  explicit LessonDialog(App& app) : Dialog(app) {
    app.household().refresh();
    // With a class to choose from, nobody is chosen unasked.
    if (const std::vector<Player> pupils = app.school().pupils(); pupils.size() == 1)
      toggle(pupils.front().id());
  }

  [[nodiscard]] std::string title() const override { return "A maths lesson"; }
  [[nodiscard]] float width() const override { return 38; }

  void draw(const Widgets& widgets) override {
    widgets.quiet("Choose one pupil to play the computer, or up to four to play each other.");
    widgets.caption("Find or add", em(7));
    if (widgets.text_field("Find or add a name", typed_, -1, std::exchange(focus_, Focus::elsewhere)))
      take_name();
    const std::vector<Player> found = players_matching(list().in_order(), typed_);
    if (const auto pressed =
            tiles_.draw(widgets, list(), found, chosen_, list_height(23, 9.5F), {em(8), em(2.4F)}))
      toggle(*pressed);
    widgets.caption("Level", em(7));
    draw_level_choice(widgets, level_);
    draw_lesson_settings(widgets, app().preferences());
    draw_error(widgets);

    const std::string_view pressed = footer(widgets, {"Start", "Cancel"});
    if (pressed == "Cancel") app().dismiss();
    if (pressed == "Start") attempt([&] { start(); });
  }

 private:
  [[nodiscard]] const PlayerList& list() const { return app().household().list(); }

  void toggle(PlayerId id) {
    if (std::erase(chosen_, id) > 0) return;
    if (chosen_.empty()) level_ = list().profile_of(id).level;
    attempt([&] {
      if (chosen_.size() == most_seats) throw Error("a table has room for four");
      chosen_.push_back(id);
    });
  }

  void take_name() {
    focus_ = Focus::now;
    if (typed_.empty()) return;
    const std::vector<Player> found = players_matching(list().in_order(), typed_);
    PlayerId id{};
    if (!attempt([&] {
          id = found.size() == 1 ? found.front().id() : app().household().find_or_add(Name{typed_}).id();
        }))
      return;
    typed_.clear();
    std::erase_if(chosen_, [&](PlayerId one) {
      return one == id || list().find(one) == nullptr || is_stand_in(list().find(one)->name());
    });
    toggle(id);
  }

  void start() {
    if (chosen_.empty()) throw Error("choose who is to play");
    // A shared lesson leaves each pupil's own level as it is.
    if (chosen_.size() == 1) app().household().set_level(chosen_, level_);
    app().begin_lesson(chosen_, app().school().plan_for(level_));
  }

  std::vector<PlayerId> chosen_;
  MathsLevel level_{};
  PlayerTiles tiles_;
  std::string typed_;
  Focus focus_ = Focus::elsewhere;
};

class LessonLinkDialog final : public Dialog {
 public:
  LessonLinkDialog(App& app, Surface& surface) : Dialog(app), link_(app, surface) {}

  [[nodiscard]] std::string title() const override { return "A link to a lesson"; }
  [[nodiscard]] float width() const override { return 38; }

  void draw(const Widgets& widgets) override {
    widgets.quiet(
        "Whoever opens it gives their name, does this lesson, and can save their results for you to merge.");
    widgets.caption("Level", em(7));
    draw_level_choice(widgets, level_);
    draw_lesson_settings(widgets, app().preferences());

    const std::string query = query_for(app().school().plan_for(level_));
    link_.draw(widgets, query);
    if (link_.has_address()) clear_error();
    draw_error(widgets);

    const std::string_view pressed = footer(widgets, {link_.button_label(query), "Close"});
    if (pressed == "Close") return app().dismiss();
    if (!pressed.empty()) attempt([&] { link_.copy(query); });
  }

 private:
  LinkField link_;
  MathsLevel level_{};
};

}  // namespace

std::unique_ptr<Dialog> lesson_dialog(App& app) { return std::make_unique<LessonDialog>(app); }
std::unique_ptr<Dialog> lesson_link_dialog(App& app, Surface& surface) {
  return std::make_unique<LessonLinkDialog>(app, surface);
}

}  // namespace war

// Pupil mode: the way in, who is next, and the way out.
#include "window/dialogs/dialog.hpp"
#include "window/dialogs/player_widgets.hpp"

namespace war {
namespace {

class PupilModeDialog final : public Dialog {
 public:
  using Dialog::Dialog;
  [[nodiscard]] std::string title() const override { return "Pupil mode"; }
  [[nodiscard]] float width() const override { return 30; }

  void draw(const Widgets& widgets) override {
    widgets.text(
        "Each child picks their picture and does the lesson of their level. The menus are hidden until this "
        "PIN is given, even if War is started again.");
    widgets.caption("PIN", em(3));
    const bool entered = widgets.text_field("PIN", pin_, -1, std::exchange(focus_, Focus::elsewhere));
    widgets.quiet("It keeps small children on task. It is a courtesy, not security.");
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Start", "Cancel"}, Focus::elsewhere);
    if (pressed == "Cancel") app().dismiss();
    if (pressed != "Start" && !entered) return;
    focus_ = Focus::now;
    attempt([&] {
      const std::string pin = trimmed(pin_);
      if (pin.size() < 4 || pin.size() > 8 || pin.find_first_not_of("0123456789") != std::string::npos)
        throw Error("a PIN has four to eight digits");
      app().preferences().pin = pin;
      app().preferences().pupil_mode = true;
      app().dismiss();
    });
  }

 private:
  std::string pin_ = app().preferences().pin;
  Focus focus_ = Focus::now;
};

class PupilDialog final : public Dialog {
 public:
  explicit PupilDialog(App& app) : Dialog(app) {
    app.household().refresh();
    pupils_ = app.school().pupils();
    // Results that go to a teacher need a name.
    if (!is_locked()) std::erase_if(pupils_, [](const Player& pupil) { return is_stand_in(pupil.name()); });
  }

  [[nodiscard]] std::string title() const override {
    if (leaving_) return "For the teacher";
    return is_locked() ? "Pick your picture" : "Who are you?";
  }
  [[nodiscard]] float width() const override { return leaving_ || pupils_.size() < 7 ? 30 : 60; }

  bool go_back() override {
    leaving_ = false;
    clear_error();
    return is_locked();
  }

  void draw(const Widgets& widgets) override {
    if (leaving_) return draw_way_out(widgets);
    if (const auto& linked = app().school().linked()) widgets.text(linked->level.title(), Face::bold);
    // The keys rest on nobody, or the last child's Enter would start a lesson in the first one's name.
    ImGui::InvisibleButton("nobody", {1, 1});
    if (is_locked() && std::exchange(frames_to_rest_, std::max(frames_to_rest_ - 1, 0)) > 0)
      compat::focus_last_item();
    if (!pupils_.empty()) {
      const float height = list_height(is_locked() ? 7.5F : 13, pupils_.size() < 7 ? 12 : 60);
      const float side = pupils_.size() > 28 || widgets.sizing().compact ? 2.8F : 3.6F;
      if (const auto id = tiles_.draw(widgets, app().household().list(), pupils_, {}, height,
                                      {em(side + 5.4F), em(side)}))
        attempt([&] { begin(*id); });
    }
    if (is_locked()) {
      draw_error(widgets);
      leaving_ = !footer(widgets, {"Teacher…"}, Focus::elsewhere).empty();
      focus_ = Focus::now;
      typed_.clear();
      return;
    }
    widgets.caption("Your name", em(6));
    const bool entered = widgets.text_field("Your name", typed_, -1, std::exchange(focus_, Focus::elsewhere));
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Start", "Just play War"}, Focus::elsewhere);
    if (pressed == "Just play War") app().dismiss();
    if (pressed != "Start" && !entered) return;
    focus_ = Focus::now;
    attempt([&] {
      if (trimmed(typed_).empty()) throw Error("type your name first");
      begin(app().household().find_or_add(Name{typed_}).id());
    });
  }

 private:
  [[nodiscard]] bool is_locked() const { return app().preferences().pupil_mode; }

  void begin(PlayerId id) {
    School& school = app().school();
    if (school.linked()) app().household().set_level({&id, 1}, school.linked()->level);
    app().begin_lesson(
        {&id, 1}, school.linked().value_or(school.plan_for(app().household().list().profile_of(id).level)));
  }

  void draw_way_out(const Widgets& widgets) {
    widgets.caption("PIN", em(3));
    const bool entered = widgets.text_field("PIN", typed_, -1, std::exchange(focus_, Focus::elsewhere));
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Leave pupil mode", "Back"}, Focus::elsewhere);
    if (pressed == "Back") go_back();
    if (pressed != "Leave pupil mode" && !entered) return;
    focus_ = Focus::now;
    attempt([&] {
      if (!app().opens_pupil_mode(trimmed(std::exchange(typed_, "")))) throw Error("that is not the PIN");
      app().preferences().pupil_mode = false;
      app().dismiss();
    });
  }

  std::vector<Player> pupils_;
  PlayerTiles tiles_;
  std::string typed_;
  int frames_to_rest_ = 3;  // until ImGui has measured it, and chosen a focus of its own
  bool leaving_ = false;
  Focus focus_ = Focus::now;
};

}  // namespace

std::unique_ptr<Dialog> pupil_mode_dialog(App& app) { return std::make_unique<PupilModeDialog>(app); }
std::unique_ptr<Dialog> pupil_dialog(App& app) { return std::make_unique<PupilDialog>(app); }

}  // namespace war

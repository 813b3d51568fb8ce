// The small dialogs: a long save loading, the question before play is lost, and the news that something
// failed.
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class LoadingDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  [[nodiscard]] std::string title() const override { return "Opening a long game"; }
  [[nodiscard]] float width() const override { return 24; }
  [[nodiscard]] bool working() const override { return true; }

  void draw(const Widgets& widgets) override {
    const Box bar = reserve({0, em(0.8F)});
    widgets.painter().fill(bar, palette::well, em(0.4F));
    widgets.painter().fill({bar.low, {between(bar.low, bar.high, app().share_loaded()).x, bar.high.y}},
                           palette::gold, em(0.4F));
    if (!footer(widgets, {"Cancel"}).empty()) app().dismiss();
  }
};

class UnsavedDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  [[nodiscard]] std::string title() const override { return "Not everything is saved"; }
  [[nodiscard]] float width() const override { return 34; }

  void draw(const Widgets& widgets) override {
    widgets.text(
        "Quitting now would lose what was played since saving failed. Make room and try again, or save this "
        "game somewhere else.");
    widgets.quiet(app().failure());
    const std::string_view pressed = footer(widgets, {"Try again", "Save as…", "Quit anyway", "Cancel"});
    if (pressed == "Cancel") app().dismiss();
    if (pressed == "Save as…") app().ask_for_file(FileUse::save);
    if (pressed == "Quit anyway" || (pressed == "Try again" && !app().keep_everything())) app().quit();
  }
};

class FailureDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  [[nodiscard]] std::string title() const override { return "That did not work"; }
  [[nodiscard]] float width() const override { return 30; }

  void draw(const Widgets& widgets) override {
    widgets.error(app().failure());
    widgets.quiet("The game on the table is as it was.");
    if (!footer(widgets, {"OK"}).empty()) app().dismiss();
  }
};

}  // namespace

std::unique_ptr<Dialog> loading_dialog(App& app) { return std::make_unique<LoadingDialog>(app); }

std::unique_ptr<Dialog> unsaved_dialog(App& app) { return std::make_unique<UnsavedDialog>(app); }

std::unique_ptr<Dialog> failure_dialog(App& app) { return std::make_unique<FailureDialog>(app); }

}  // namespace war

// The question before a game is thrown away, and the news that something failed.
#include <fmt/core.h>

#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class LeaveGameDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  [[nodiscard]] std::string title() const override { return "Leave this game?"; }
  [[nodiscard]] float width() const override { return 27; }

  void draw(const Widgets& widgets) override {
    widgets.text(fmt::format("This game of {} is not finished. Unless you save it, it will be gone.",
                             app().match().game().rules().title()));
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Leave it", "Save first", "Cancel"});
    if (pressed == "Cancel") return app().dismiss();
    if (!pressed.empty()) attempt([&] { app().leave_game(pressed == "Save first"); });
  }
};

class FailureDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  [[nodiscard]] std::string title() const override { return "That did not work"; }
  [[nodiscard]] float width() const override { return 30; }

  void draw(const Widgets& widgets) override {
    widgets.text(app().failure());
    widgets.quiet("The game on the table is as it was.");
    if (!footer(widgets, {"OK"}).empty()) app().dismiss();
  }
};

}  // namespace

std::unique_ptr<Dialog> leave_game_dialog(App& app) { return std::make_unique<LeaveGameDialog>(app); }

std::unique_ptr<Dialog> failure_dialog(App& app) { return std::make_unique<FailureDialog>(app); }

}  // namespace war

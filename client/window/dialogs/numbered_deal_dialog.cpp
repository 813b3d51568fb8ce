#include <limits>

#include "war/text/words.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class NumberedDealDialog final : public Dialog {
 public:
  using Dialog::Dialog;

  [[nodiscard]] std::string title() const override { return "New numbered deal"; }
  [[nodiscard]] float width() const override { return 27; }

  void draw(const Widgets& widgets) override {
    widgets.quiet("The same number and rules give the same game, on any computer.");
    const bool entered =
        widgets.text_field("Deal number", typed_, -1, std::exchange(focus_, Focus::elsewhere));
    draw_digits(widgets);
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Deal", "Cancel"}, Focus::elsewhere);
    if (pressed == "Cancel") app().dismiss();
    if (pressed != "Deal" && !entered) return;
    focus_ = Focus::now;
    attempt([&] {
      const DealNumber deal{parse_number(typed_, 0, std::numeric_limits<std::uint64_t>::max())};
      const MatchView& match = app().match();
      app().start(match.rules(), Start{deal, match.start().seats()}, match.players());
    });
  }

 private:
  /// For someone who has no keyboard.
  void draw_digits(const Widgets& widgets) {
    ButtonRows rows{11, std::max(widgets.sizing().target, em(1.5F))};
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, Point{0, ImGui::GetStyle().FramePadding.y});
    for (const char digit : std::string_view{"1234567890"}) {
      rows.next();
      if (widgets.button({&digit, 1}, {rows.width(), 0})) typed_ += digit;
    }
    rows.next();
    if (widgets.button("⌫", {rows.width(), 0}))
      typed_.resize(typed_.find_first_not_of("0123456789") == std::string::npos && !typed_.empty()
                        ? typed_.size() - 1
                        : 0);
    ImGui::PopStyleVar();
  }

  std::string typed_;
  Focus focus_ = Focus::now;
};

}  // namespace

std::unique_ptr<Dialog> numbered_deal_dialog(App& app) { return std::make_unique<NumberedDealDialog>(app); }

}  // namespace war

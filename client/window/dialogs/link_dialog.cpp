#include "options/link.hpp"
#include "window/dialogs/dialog.hpp"
#include "window/dialogs/link_field.hpp"

namespace war {
namespace {

class LinkDialog final : public Dialog {
 public:
  LinkDialog(App& app, Surface& surface)
      : Dialog(app), link_(app, surface), query_(query_for(app.match().rules(), app.match().start())) {
    if (link_.has_address()) link_.copy(query_);
  }

  [[nodiscard]] std::string title() const override { return "A link to this game"; }
  [[nodiscard]] float width() const override { return 36; }

  void draw(const Widgets& widgets) override {
    widgets.text("Whoever opens it gets the same rules and the same cards.");
    link_.draw(widgets, query_);
    if (link_.has_address()) clear_error();
    draw_error(widgets);
    const std::string_view pressed = footer(widgets, {"Done", link_.button_label(query_)});
    if (pressed == "Done") return app().dismiss();
    if (!pressed.empty()) attempt([&] { link_.copy(query_); });
  }

 private:
  LinkField link_;
  std::string query_;
};

}  // namespace

std::unique_ptr<Dialog> link_dialog(App& app, Surface& surface) {
  return std::make_unique<LinkDialog>(app, surface);
}

}  // namespace war

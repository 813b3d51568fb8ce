#include "options/link.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

class LinkDialog final : public Dialog {
 public:
  LinkDialog(App& app, Surface& surface)
      : Dialog(app), link_(app.surroundings().address + query_for(app.match().rules(), app.match().start())) {
    surface.set_clipboard(link_);
  }

  [[nodiscard]] std::string title() const override { return "A link to this game"; }
  [[nodiscard]] float width() const override { return 36; }

  void draw(const Widgets& widgets) override {
    widgets.text("It has been copied. Whoever opens it gets the same rules and the same cards.");
    std::string shown = link_;
    widgets.text_field("Link", shown);
    widgets.quiet("If your browser did not allow that, copy it from here.");
    if (!footer(widgets, {"Done"}).empty()) app().dismiss();
  }

 private:
  std::string link_;
};

}  // namespace

std::unique_ptr<Dialog> link_dialog(App& app, Surface& surface) {
  return std::make_unique<LinkDialog>(app, surface);
}

}  // namespace war

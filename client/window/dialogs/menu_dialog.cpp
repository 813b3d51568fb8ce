// The whole menu on a small screen: a page for each of the bar's menus.
#include "app/menus.hpp"
#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

bool draw_menu_item(const Widgets& widgets, const MenuItem& item, float width) {
  const Scope enabled = enabled_if(item.enabled);
  const bool pressed = ImGui::Button("##item", {width, 0});
  const Box box = grown(last_item_box(), -em(0.6F));
  const Painter painter = widgets.painter();
  const std::string mark = item.ticked ? "✓" : widgets.touch() ? "" : to_string(item.shortcut);
  painter.text({box.high.x, centre_of(box).y}, mark,
               {Face::body, item.ticked ? palette::gold : palette::quiet_text, Align::right});
  painter.text({box.low.x, centre_of(box).y}, item.label,
               {Face::body, ImGui::GetColorU32(ImGuiCol_Text), Align::left,
                size_of(box).x - painter.width_of(mark, Face::body)});
  return pressed;
}

class MenuDialog final : public Dialog {
 public:
  explicit MenuDialog(App& app) : Dialog(app) { app.shelf().refresh(); }

  [[nodiscard]] std::string title() const override { return ""; }
  [[nodiscard]] float width() const override { return 36; }

  void draw(const Widgets& widgets) override {
    // A phone has room for five, so the last menus share a page.
    constexpr std::size_t own_pages = 4;
    std::vector<std::string_view> pages;
    for (const MenuTitle& title : std::span{menu_titles}.first(own_pages)) pages.push_back(title.title);
    pages.emplace_back("More");
    widgets.choice_row("page", page_, pages);
    ImGui::Separator();

    std::vector<MenuGroup> groups;
    for (const MenuTitle& title :
         std::span{menu_titles}.subspan(page_, page_ == own_pages ? std::dynamic_extent : 1))
      std::ranges::move(contents_of(title.menu, app()), std::back_inserter(groups));

    // The submenus come last, each under its title.
    MenuGroup plain;
    for (const MenuGroup& group : groups) {
      if (group.title.empty()) plain.items.insert(plain.items.end(), group.items.begin(), group.items.end());
    }
    std::erase_if(groups, [](const MenuGroup& group) { return group.title.empty() || group.items.empty(); });
    groups.insert(groups.begin(), plain);
    std::function<void()> chosen;
    for (int id = 0; const MenuGroup& group : groups) {
      if (!group.title.empty()) widgets.quiet(group.title);
      ButtonRows rows{static_cast<int>(group.items.size()), em(14.5F)};
      for (const MenuItem& item : group.items) {
        const Scope own_id = with_id(id++);
        rows.next();
        if (draw_menu_item(widgets, item, rows.width())) chosen = item.choose;
      }
    }
    if (footer(widgets, {"Back to the game"}).empty() && !chosen) return;
    app().dismiss();
    if (chosen) app().attempt(chosen);
  }

 private:
  int page_ = 0;
};

}  // namespace

std::unique_ptr<Dialog> menu_dialog(App& app) { return std::make_unique<MenuDialog>(app); }

}  // namespace war

// The whole menu on a small screen: a page for each of the bar's menus.

#include "app/dialogs/dialogs.hpp"

namespace war {
namespace {

void add_menu_items(FormBuilder& form, Prompts& prompts, std::span<const Control> items) {
  std::vector<Button> buttons;
  buttons.reserve(items.size());
  for (const Control& item : items) {
    const auto choose = [&prompts, command = item.command] {
      prompts.close(Prompt::menu);
      if (command) prompts.then(*command);
    };
    buttons.push_back({item.id, item.name, only_if(item.enabled, choose), item.on, {}, "", item.aside});
  }
  form.group(Look::menu, Role::button, buttons);
}

}  // namespace

void open_menu(Device& device, const Controller& app) {
  device.shelf.refresh();
  device.prompts.open(Prompt::menu, [&, page = std::size_t{0}](FormBuilder& form) mutable {
    // A phone has room for five, so the last menus share a page.
    constexpr std::size_t own_pages = 4;
    std::vector<std::string_view> pages(own_pages + 1, "More");
    std::ranges::transform(std::span{menu_titles}.first(own_pages), pages.begin(), &MenuTitle::title);
    form.title("", 36);
    form.choice("page", "", page, pages);
    form.add(Rule{});
    std::vector<MenuGroup> groups;
    for (const MenuTitle& title :
         std::span{menu_titles}.subspan(page, page == own_pages ? std::dynamic_extent : 1))
      std::ranges::move(app.contents_of(title.menu), std::back_inserter(groups));
    // The submenus come last, each under its title.
    std::vector<Control> plain;
    for (const MenuGroup& group : groups) {
      if (group.title.empty()) plain.insert(plain.end(), group.items.begin(), group.items.end());
    }
    add_menu_items(form, device.prompts, plain);
    for (const MenuGroup& group : groups) {
      if (group.title.empty() || group.items.empty()) continue;
      form.quiet(group.title);
      add_menu_items(form, device.prompts, group.items);
    }
    form.footer({form.close("Back to the game")});
  });
}

}  // namespace war

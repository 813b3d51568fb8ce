// The whole menu on a small screen: the bar's menus on four pages.

#include "app/core/common_parts.hpp"
#include "app/game/pace.hpp"
#include "app/menus/menus.hpp"

namespace war {
namespace {

void add_menu_items(FormBuilder& form, DialogStack& dialogs, std::span<const Control> items) {
  std::vector<Button> buttons;
  buttons.reserve(items.size());
  for (const Control& item : items) {
    const auto choose = [&dialogs, command = item.command] {
      dialogs.close(DialogId::menu);
      if (command) dialogs.then(*command);
    };
    buttons.push_back({item.id, item.name, only_if(item.enabled, choose), item.on, {}, "", item.aside});
  }
  form.group(Look::menu, Role::button, buttons);
}

}  // namespace

void open_menu(AppContext& context, const Controller& app) {
  context.house_rules.refresh();
  context.dialogs.open(DialogId::menu, [&, page = std::size_t{0}](FormBuilder& form) mutable {
    const std::array<std::vector<Menu>, 4> pages{
        {{Menu::game}, {Menu::variant}, {Menu::play, Menu::maths}, {Menu::view, Menu::help, Menu::about}}};
    form.unseen_title(tr("Menu"), 36);
    form.tabs(page, {tr_as("menu", "Game"), tr_as("menu", "Variant"), tr_as("menu", "Play"),
                     tr_as("menu", "More")});
    std::vector<MenuGroup> groups;
    for (const Menu menu : pages.at(page))
      std::ranges::move(app.contents_of(menu), std::back_inserter(groups));
    // The submenus come last, each under its title.
    std::vector<Control> plain;
    for (const MenuGroup& group : groups) {
      if (group.title.empty()) plain.insert(plain.end(), group.items.begin(), group.items.end());
    }
    add_menu_items(form, context.dialogs, plain);
    for (const MenuGroup& group : groups) {
      if (group.title.empty() || group.items.empty()) continue;
      form.quiet(group.title);
      add_menu_items(form, context.dialogs, group.items);
    }
    add_language_button(form, context);
    form.footer({form.close(tr("Back to the game"))});
  });
}

}  // namespace war

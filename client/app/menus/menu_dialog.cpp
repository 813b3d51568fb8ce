// The whole menu on a small screen: the bar's menus on four pages, and each submenu on a page of its own.

#include "app/core/common_parts.hpp"
#include "app/menus/menus.hpp"

namespace war {
namespace {

Button button_for(const Control& item, DialogStack& dialogs) {
  const auto choose = [&dialogs, command = item.command] {
    dialogs.close(DialogId::submenu);
    dialogs.close(DialogId::menu);
    if (command) dialogs.then(*command);
  };
  Button button{item.id, item.name, {}, item.on, {}, "", item.aside};
  if (item.enabled) button.callback = choose;
  return button;
}

void open_submenu(DialogStack& dialogs, const MenuGroup& group) {
  dialogs.open(DialogId::submenu, [&dialogs, group](FormBuilder& form) {
    std::vector<Button> buttons;
    buttons.reserve(group.items.size());
    for (const Control& item : group.items) buttons.push_back(button_for(item, dialogs));
    form.title(group.title, 36);
    form.group(Look::menu, Role::button, buttons);
    form.footer({form.close(tr("Back"))});
  });
}

void add_entries(std::vector<Button>& buttons, const MenuGroup& group, DialogStack& dialogs) {
  if (!group.title.empty()) {
    buttons.push_back({group.id,
                       group.title,
                       [&dialogs, group] { open_submenu(dialogs, group); },
                       group.holds_tick,
                       {},
                       "",
                       said_as("›", "")});
    return;
  }
  for (const Control& item : group.items) buttons.push_back(button_for(item, dialogs));
}

}  // namespace

void open_menu(AppContext& context, const Controller& app) {
  context.house_rules.refresh();
  context.dialogs.open(DialogId::menu, [&, page = std::size_t{0}](FormBuilder& form) mutable {
    const std::array<std::vector<Menu>, 4> pages{
        {{Menu::game}, {Menu::variant}, {Menu::play}, {Menu::maths, Menu::view, Menu::help}}};
    form.unseen_title(tr("Menu"), 36);
    form.tabs(page, {tr_as("menu", "Game"), tr_as("menu", "Variant"), tr_as("menu", "Play"),
                     tr_as("menu", "More")});
    std::vector<Button> buttons;
    for (const Menu menu : pages.at(page)) {
      for (const MenuGroup& group : app.contents_of(menu)) add_entries(buttons, group, context.dialogs);
    }
    std::erase_if(buttons, [](const Button& button) { return button.id == ControlId{"language"}; });
    form.group(Look::menu, Role::button, buttons);
    // Its globe is for someone who cannot read the menu, and so is on every page.
    add_language_button(form, context);
    form.footer({form.close(tr("Back to the game"))});
  });
}

}  // namespace war

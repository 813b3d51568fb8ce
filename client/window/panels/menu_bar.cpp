#include "window/panels/menu_bar.hpp"

#include "war/rules/setting_table.hpp"
#include "window/imgui/compat.hpp"

namespace war {
namespace {

struct MenuTitle {
  Menu menu;
  const char* title;
  char letter;
};

constexpr auto menu_titles = std::to_array<MenuTitle>({{Menu::game, "Game", 'G'},
                                                       {Menu::variant, "Variant", 'V'},
                                                       {Menu::play, "Play", 'P'},
                                                       {Menu::view, "View", 'I'},
                                                       {Menu::help, "Help", 'H'},
                                                       {Menu::about, "About", 'A'}});

bool menu_item(const Widgets& widgets, int id, std::string_view text, bool ticked = false,
               const std::string& keys = "", bool enabled = true) {
  const Scope own_id = with_id(id);
  return ImGui::MenuItem(widgets.label(text).c_str(), keys.c_str(), ticked, enabled);
}

/// Whether the `current` rules are this menu entry, whatever is ticked for running out in a war.
bool is_entry(const Rules& entry, const Rules& current) {
  Settings settings = current.settings();
  settings.short_hand = entry.settings().short_hand;
  return current.with(settings) == entry;
}

}  // namespace

bool MenuBar::take(const KeyPressed& press) {
  const Key key = press.shortcut.key;
  for (const MenuTitle& title : menu_titles) {
    if (press.alt && key == key_of(title.letter)) to_open_ = title.menu;
  }
  if (press.shortcut == info_of(Action::menu).shortcut) to_open_ = Menu::game;
  if (open_ != Menu::none && compat::open_popups() == 1 &&
      (key == Key::left || (key == Key::right && !on_submenu_))) {
    const auto at = std::ranges::find(menu_titles, open_, &MenuTitle::menu) - menu_titles.begin();
    to_open_ =
        menu_titles.at((at + (key == Key::right ? 1 : menu_titles.size() - 1)) % menu_titles.size()).menu;
  }
  return to_open_ != Menu::none;
}

std::function<void()> MenuBar::draw(const Widgets& widgets) {
  if (!ImGui::BeginMainMenuBar()) return {};
  const Menu was_open = std::exchange(open_, Menu::none);
  const Menu wanted = std::exchange(to_open_, Menu::none);
  on_submenu_ = false;
  if (wanted != Menu::none) compat::close_popups();
  for (const MenuTitle& title : menu_titles) {
    if (title.menu == wanted) ImGui::OpenPopup(title.title);
    if (!ImGui::BeginMenu(title.title)) continue;
    open_ = title.menu;
    // Another window may have changed these since they were last looked at.
    if (open_ != was_open && open_ == Menu::variant) app_.shelf().refresh();
    if (open_ == Menu::variant) draw_variants(widgets);
    draw_items(widgets, title.menu);
    ImGui::EndMenu();
  }
  ImGui::EndMainMenuBar();
  return std::exchange(chosen_, {});
}

void MenuBar::draw_items(const Widgets& widgets, Menu menu) {
  for (const CommandInfo& info : all_commands()) {
    if (info.menu != menu) continue;
    if (info.starts_group) ImGui::Separator();
    const Action action = info.action;
    if (menu_item(widgets, 0, info.label, app_.is_on(action), to_string(info.shortcut), app_.can(action))) {
      chosen_ = [this, action] { app_.execute({action}); };
    }
    if (action == Action::open) draw_files(widgets);
  }
}

Scope MenuBar::submenu(const char* label, bool enabled, bool& open) {
  open = ImGui::BeginMenu(label, enabled);
  on_submenu_ = on_submenu_ || open || ImGui::IsItemFocused();
  return Scope{open ? ImGui::EndMenu : [] {}};
}

void MenuBar::draw_files(const Widgets& widgets) {
  bool open = false;
  int id = 0;
  if (const Scope menu = submenu("Open recent", !app_.preferences().recent.empty(), open); open) {
    for (const std::filesystem::path& path : app_.preferences().recent) {
      if (menu_item(widgets, ++id, path.filename().string())) chosen_ = [this, path] { app_.open(path); };
      if (ImGui::IsItemHovered()) widgets.tooltip(path.string());
    }
  }
}

void MenuBar::draw_variants(const Widgets& widgets) {
  const Rules& current = app_.match().game().rules();
  const auto choose = [this](const Rules& rules) { chosen_ = [this, rules] { app_.change_rules(rules); }; };
  int id = 0;
  bool any_ticked = false;
  for (const Rules& rules : app_.all_rules()) {
    if (id == std::ssize(app_.surroundings().registry.variants())) ImGui::Separator();
    const bool ticked = is_entry(rules, current);
    any_ticked = any_ticked || ticked;
    if (menu_item(widgets, ++id, rules.title(), ticked) && !ticked) choose(rules);
  }
  if (!any_ticked) menu_item(widgets, ++id, current.title(), true);
  ImGui::Separator();

  const SettingInfo& info = info_of(Setting::short_hand);
  bool open = false;
  if (const Scope menu = submenu(std::string{info.label}.c_str(), true, open); open) {
    for (int value = info.lowest; value <= info.highest; ++value) {
      Settings settings = current.settings();
      info.set(settings, value);
      if (menu_item(widgets, ++id, info.choices[value].label, settings == current.settings()) &&
          settings != current.settings())
        choose(current.with(settings));
    }
  }
}

}  // namespace war

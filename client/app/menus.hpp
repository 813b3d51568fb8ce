// What each menu holds just now, from the table of commands and the registry.
#pragma once

#include "app/app.hpp"

namespace war {

struct MenuTitle {
  Menu menu;
  std::string_view title;
  char letter;  // with Alt
};

inline constexpr auto menu_titles = std::to_array<MenuTitle>({{Menu::game, "Game", 'G'},
                                                              {Menu::variant, "Variant", 'V'},
                                                              {Menu::play, "Play", 'P'},
                                                              {Menu::maths, "Maths", 'M'},
                                                              {Menu::view, "View", 'I'},
                                                              {Menu::help, "Help", 'H'},
                                                              {Menu::about, "About", 'A'}});

struct MenuItem {
  std::string label;
  std::function<void()> choose;  // it may throw Error
  bool ticked = false;
  bool enabled = true;
  Shortcut shortcut{};
  std::string hint{};
};

/// Items that belong together. With a `title` they are a submenu.
struct MenuGroup {
  std::string title;
  std::vector<MenuItem> items;
  bool stands_apart = true;
  bool holds_tick = false;  // which its title is to show
};

[[nodiscard]] std::vector<MenuGroup> contents_of(Menu menu, App& app);

}  // namespace war

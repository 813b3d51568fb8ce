// The main menu bar, or on a small screen the one button that it folds into.
#pragma once

#include "app/menus.hpp"
#include "window/look/widgets.hpp"

namespace war {

class MenuBar {
 public:
  explicit MenuBar(App& app) : app_(app) {}

  /// Returns what was chosen, to be done once the frame is drawn.
  [[nodiscard]] std::function<void()> draw(const Widgets& widgets, Box area);

  /// F10, Alt with a menu's initial, and Left and Right between menus. Returns whether it took the key.
  bool take(const KeyPressed& press);

 private:
  void draw_folded(const Widgets& widgets, Box area);
  void draw_menu(const Widgets& widgets, Menu menu);
  void draw_items(const Widgets& widgets, const MenuGroup& group);

  App& app_;
  std::function<void()> chosen_;
  Menu open_ = Menu::none;
  Menu to_open_ = Menu::none;
  bool on_submenu_ = false;
};

}  // namespace war

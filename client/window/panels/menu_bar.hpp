// The main menu bar, or on a small screen the one button that it folds into.
#pragma once

#include "window/look/widgets.hpp"

namespace war {

class MenuBar {
 public:
  explicit MenuBar(const Controller& app) : app_(app) {}

  void draw(const Widgets& widgets, const SeatState& state, bool reads_aloud, Box area);

  /// F10, Alt with a menu's initial, and Left and Right between menus. Returns whether it took the key.
  bool take(const KeyPressed& press);

 private:
  void draw_menu(const Widgets& widgets, Menu menu);

  const Controller& app_;
  Menu open_ = Menu::none;
  Menu to_open_ = Menu::none;
  bool on_submenu_ = false;
};

}  // namespace war

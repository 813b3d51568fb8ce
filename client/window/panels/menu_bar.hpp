// The main menu bar, drawn from the table of commands and the registry.
#pragma once

#include "app/app.hpp"
#include "window/look/widgets.hpp"
#include "window/machine/input_events.hpp"

namespace war {

class MenuBar {
 public:
  explicit MenuBar(App& app) : app_(app) {}

  /// Returns what was chosen, to be done once the frame is drawn.
  [[nodiscard]] std::function<void()> draw(const Widgets& widgets);

  /// F10, Alt with a menu's initial, and Left and Right between menus. Returns whether it took the key.
  bool take(const KeyPressed& press);

 private:
  void draw_items(const Widgets& widgets, Menu menu);
  void draw_files(const Widgets& widgets);
  void draw_variants(const Widgets& widgets);
  [[nodiscard]] Scope submenu(const char* label, bool enabled, bool& open);

  App& app_;
  std::function<void()> chosen_;
  Menu open_ = Menu::none;
  Menu to_open_ = Menu::none;
  bool on_submenu_ = false;
};

}  // namespace war

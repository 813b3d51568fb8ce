// The main menu bar, or on a small screen the one button that it folds into.
#pragma once

#include "window/look/widgets.hpp"
#include "window/panels/notice_strip.hpp"

namespace war {

class MenuBar {
 public:
  explicit MenuBar(const Controller& app) : app_(app) {}

  void draw(const Widgets& widgets, const SeatState& state, bool reads_aloud, Box area,
            const NoticeStrip& notices);
  /// The part that was left empty in the last frame.
  [[nodiscard]] Box spare() const { return spare_; }

  /// F10, Alt with a menu's initial, and Left and Right between menus. Returns whether it took the key.
  bool take(const KeyPressed& press);

 private:
  void draw_menu(const Widgets& widgets, Menu menu);

  const Controller& app_;
  Menu open_ = Menu::none;
  Menu to_open_ = Menu::none;
  bool on_submenu_ = false;
  Box spare_;
};

// These two are known by their pictures, for someone who cannot read. Each is drawn at the cursor.
void draw_globe_button(const Widgets& widgets, Point size);
/// It has the last words said again.
void draw_speaker_button(const Widgets& widgets, Point size);

}  // namespace war

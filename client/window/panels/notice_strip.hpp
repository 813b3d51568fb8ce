// Notices, one at a time. A short one lies in the empty part of the menu bar, and any other in a strip that
// the table gives up. So none covers a control, or moves a hand or a number pad.
#pragma once

#include "window/look/widgets.hpp"
#include "window/screen_layout.hpp"

namespace war {

class NoticeStrip {
 public:
  /// Before anything is drawn. `spare` is the empty part of the menu bar.
  void place(const Widgets& widgets, const Screen& screen, const ScreenLayout& layout, Box spare, Time now);
  /// While the menu bar is being drawn.
  void draw_in_bar(const Widgets& widgets) const;
  void draw_strip(const Widgets& widgets) const;

  /// For the next layout.
  [[nodiscard]] float height_wanted() const { return height_; }
  /// When it next needs a frame.
  [[nodiscard]] Time next_change(const Screen& screen) const;

 private:
  void follow(const Widgets& widgets, const Screen& screen, Time now);
  void draw(const Widgets& widgets) const;

  std::optional<Notice> shown_;
  Time goes_at_ = never;
  float opacity_ = 1;
  Box box_;
  Box strip_;
  std::vector<std::string> lines_;
  float height_ = 0;  // of the strip, or 0 if it has none
  bool is_settled_ = true;
};

}  // namespace war

// Notices, one at a time, at the foot of the screen. They take the timeline's place, and never cover the
// table.
#pragma once

#include "window/look/widgets.hpp"
#include "window/screen_layout.hpp"

namespace war {

class NoticeStrip {
 public:
  /// Before the timeline is drawn. Returns the part of the foot that it takes, which is empty if there is no
  /// notice.
  Box place(const Widgets& widgets, const Screen& screen, const ScreenLayout& layout, Time now);
  void draw(const Widgets& widgets) const;

  /// For the next layout.
  [[nodiscard]] float height_wanted() const { return height_; }
  /// When it next needs a frame.
  [[nodiscard]] Time next_change(const Screen& screen) const;

 private:
  std::optional<Notice> shown_;
  Time shown_since_;
  Box box_;
  std::vector<std::string> lines_;
  float height_ = 0;
  bool is_settled_ = true;
};

}  // namespace war

// Notices, one at a time.
#pragma once

#include "window/look/widgets.hpp"
#include "window/screen_layout.hpp"

namespace war {

class NoticeStrip {
 public:
  void draw(const Widgets& widgets, const Screen& screen, const ScreenLayout& layout, Time now);

  /// When it next needs a frame.
  [[nodiscard]] Time next_change(const Screen& screen) const;

 private:
  std::optional<Notice> shown_;
  Time shown_since_;
  int frames_shown_ = 0;
};

}  // namespace war

// Notices, one at a time.
#pragma once

#include "app/notices.hpp"
#include "app/time.hpp"
#include "window/look/widgets.hpp"
#include "window/screen_layout.hpp"

namespace war {

class NoticeStrip {
 public:
  explicit NoticeStrip(Notices& notices) : notices_(notices) {}

  void draw(const Widgets& widgets, const ScreenLayout& screen, Time now);
  /// When it next needs a frame.
  [[nodiscard]] Time next_change() const;

 private:
  Notices& notices_;
  std::optional<Notice> shown_;
  Time shown_since_;
  int frames_shown_ = 0;
};

}  // namespace war

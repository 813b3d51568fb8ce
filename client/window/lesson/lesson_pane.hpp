// All that is on the screen in a lesson: its bar, its table and its questions.
#pragma once

#include "window/lesson/lesson_table.hpp"
#include "window/screen_layout.hpp"
#include "window/sound/synth.hpp"

namespace war {

/// Between the lessons of pupil mode, it is bare felt.
void draw_lesson(const Widgets& widgets, CardTextures& cards, const Screen& screen,
                 const ScreenLayout& layout, Time now);

class LessonPane {
 public:
  /// Takes up any change in the lesson, and returns the sound for it.
  [[nodiscard]] std::optional<Sound> follow(const Screen& screen);
  /// When the picture will next change with no input, given that it was last drawn at `drawn`.
  [[nodiscard]] Time next_change(const Screen& screen, Time drawn) const;

 private:
  std::optional<LessonStage> stage_;
};

}  // namespace war

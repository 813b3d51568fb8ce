// All that is on the screen in a lesson: its bar, its table and its questions.
#pragma once

#include "app/app.hpp"
#include "window/lesson/lesson_table.hpp"
#include "window/screen_layout.hpp"
#include "window/sound/synth.hpp"

namespace war {

class LessonPane {
 public:
  explicit LessonPane(const App& app) : app_(app) {}

  /// Between the lessons of pupil mode, it is bare felt.
  [[nodiscard]] std::optional<Command> draw(const Widgets& widgets, CardTextures& cards,
                                            const ScreenLayout& screen, Time now);
  /// Takes up any change in the lesson, and returns the sound for it.
  [[nodiscard]] std::optional<Sound> follow();
  [[nodiscard]] bool is_behind() const { return changes_ != app_.school().changes(); }
  /// When the picture will next change of itself, given that it was last drawn at `drawn`.
  [[nodiscard]] Time next_change(Time drawn) const;

 private:
  /// How far the cards have come.
  [[nodiscard]] float share_at(Time now) const;
  [[nodiscard]] bool celebrates_at(Time now) const;

  const App& app_;
  int changes_ = 0;
  std::optional<LessonPlay::Stage> stage_;
};

}  // namespace war

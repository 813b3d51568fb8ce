// The three modes of lessons and live classes.
#pragma once

#include "app/modes/mode.hpp"

namespace war {

/// A lesson on this device alone. Between lessons, in pupil mode or after a link, it asks who is next.
class LessonMode : public Mode {
 public:
  using Mode::Mode;

  [[nodiscard]] LessonActivity* activity() const override { return features().school.lesson(); }
  /// The game and the menus are out of reach.
  [[nodiscard]] CommandState state_of(const Command& command) const override;
  void execute(const Command& command) override;
  void settle() override;
  void show(Screen& screen) const override;
  [[nodiscard]] bool reads_aloud() const override;

 private:
  virtual void ask_to_stop();
  virtual void open_needed_dialog();
};

/// This device has joined a live class, as a pupil or as its board.
class ClassPupilMode final : public LessonMode {
 public:
  using LessonMode::LessonMode;

  void show(Screen& screen) const override;
  [[nodiscard]] bool reads_aloud() const override { return pupil().is_read_to(); }
  [[nodiscard]] bool needs_wake_lock() const override { return pupil().session().is_board; }

 private:
  [[nodiscard]] ClassPupil& pupil() const { return *features().school.pupil(); }
  void ask_to_stop() override;
  void open_needed_dialog() override;
};

/// This device has a live class open.
class TeacherMode final : public Mode {
 public:
  using Mode::Mode;

  [[nodiscard]] Activity* activity() const override { return nullptr; }
  /// Its dialogs lead on to the ones that the menus open.
  [[nodiscard]] CommandState state_of(const Command& command) const override {
    return game().state_of(command);
  }
  void settle() override;
  void show(Screen& screen) const override;
  [[nodiscard]] bool needs_wake_lock() const override { return true; }

 private:
  [[nodiscard]] LiveClass& live() const { return *features().teaching.current(); }
};

}  // namespace war

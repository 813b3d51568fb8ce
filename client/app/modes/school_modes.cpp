#include "app/modes/school_modes.hpp"

#include "app/lessons/dialogs.hpp"
#include "app/live_class/desk_words.hpp"
#include "app/live_class/dialogs.hpp"
#include "view/narration.hpp"

namespace war {

CommandState LessonMode::state_of(const Command& command) const {
  if (activity() == nullptr || has_dialog()) return {false};
  return activity()->state_of(command);
}

void LessonMode::execute(const Command& command) {
  if (command.action == Action::stop_lesson) return ask_to_stop();
  Mode::execute(command);
}

void LessonMode::settle() {
  features().remote_tables.step_away();
  features().teaching.step_away();
  if (activity() != nullptr) features().table.stop_autoplay();
  open_needed_dialog();
}

void LessonMode::show(Screen& screen) const {
  screen.title = window_title({tr("Maths lessons")});
  Mode::show(screen);
}

bool LessonMode::reads_aloud() const {
  // Until a child has said who they are, it may be any of them.
  if (activity() == nullptr) return !context().preferences.read_aloud.empty();
  return Mode::reads_aloud();
}

void LessonMode::ask_to_stop() { open_stop_lesson(context(), features().school); }

void LessonMode::open_needed_dialog() {
  if (has_dialog()) return;
  if (activity() == nullptr) return open_pupil_choice(context(), features().school);
  if (activity()->has_ended()) open_lesson_over(context(), features().school, features().import_export);
}

void ClassPupilMode::show(Screen& screen) const {
  LessonMode::show(screen);
  pupil().show(screen);
}

void ClassPupilMode::ask_to_stop() { open_stop_lesson(context(), pupil()); }

void ClassPupilMode::open_needed_dialog() {
  // A pause covers whatever the pupil has opened.
  if (pupil().showing() != ClassPupil::Showing::lesson && !context().dialogs.has(DialogId::attending))
    open_attending(context(), features().school, features().teaching);
  if (!has_dialog() && activity() != nullptr && activity()->has_ended()) open_lesson_over(context(), pupil());
}

void TeacherMode::settle() {
  if (!has_dialog()) open_live_class(context(), live());
}

void TeacherMode::show(Screen& screen) const {
  Mode::show(screen);
  screen.changes += live().screen_changes();
  screen.title = title_for(live().kept().code);
}

}  // namespace war

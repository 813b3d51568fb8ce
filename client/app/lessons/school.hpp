// The school: its lesson, and pupil mode. The pupils are the household's players, unless the device has
// joined a live class.
#pragma once

#include "app/classroom/roll.hpp"
#include "app/lessons/pupil_records.hpp"
#include "app/live_class/class_pupil.hpp"

namespace war {

/// With the length and the answer time that the teacher has set.
[[nodiscard]] LessonPlan plan_for(std::vector<std::optional<MathsLevel>> levels,
                                  const Preferences& preferences);

class School {
 public:
  explicit School(AppContext& context) : context_(context) {}

  /// Whether a lesson, a class or pupil mode has put the game and the menu out of reach. The game waits
  /// meanwhile.
  [[nodiscard]] bool is_in_class() const { return context_.preferences.pupil_mode || lesson_ || pupil_; }
  /// Null between lessons.
  [[nodiscard]] LessonActivity* lesson() const { return pupil_ ? pupil_->lesson() : lesson_.get(); }
  [[nodiscard]] PupilRecords& records() { return records_; }

  /// The lesson that a link has asked for, which whoever comes next will get.
  [[nodiscard]] const std::optional<LessonPlan>& offered() const { return offered_; }
  void offer_lesson(const std::optional<LessonPlan>& plan);

  /// The one that is offered, or else that of the pupil's own level.
  [[nodiscard]] LessonPlan plan_of(PlayerId pupil) const;

  // These close every dialog, and throw Error unless there are one to four listed pupils.
  void begin(std::span<const PlayerId> pupils, const LessonPlan& plan);
  void carry_on(const KeptLesson& kept);
  /// After a reload or a crash: the lesson that was being played just now, if one was.
  void carry_on_interrupted();
  void stop_lesson();
  /// Its marks have been seen, so it is kept no longer unless there is more to do.
  void clear_lesson();

  /// Null unless the device is in a live class.
  [[nodiscard]] ClassPupil* pupil() const { return pupil_.get(); }
  /// With the name and the lesson that it had there, if that was lately. It closes every dialog.
  void attend(const ClassLink& link);
  /// After a reload or a crash: goes back to the class, if it was in one just now. Forgets older ones.
  void carry_on_class(bool go_back);
  void leave_class();

  // These throw Error for a PIN that will not do.
  void enter_pupil_mode(std::string_view pin);
  /// For a teacher who has forgotten the PIN, today's date does too, as in 20261225.
  void leave_pupil_mode(std::string_view pin);

 private:
  AppContext& context_;
  LocalPupilRecords records_{context_};
  std::optional<LessonPlan> offered_;
  std::unique_ptr<LessonActivity> lesson_;
  PupilSessions sessions_{context_.platform.folders.data / "attending", decode_pupil_session, largest_message,
                          context_.writes};
  std::unique_ptr<ClassPupil> pupil_;
};

}  // namespace war

// Lessons, and what a teacher does with a class. The pupils are the household's players.
#pragma once

#include "app/keeping/household.hpp"
#include "app/keeping/preferences.hpp"
#include "app/school/lesson_play.hpp"
#include "war/lessons/class_report.hpp"
#include "war/storage/class_list.hpp"
#include "war/storage/results_file.hpp"

namespace war {

class School {
 public:
  School(Household& household, const Preferences& preferences, Jobs& jobs, Calendar calendar)
      : household_(household), preferences_(preferences), jobs_(jobs), calendar_(std::move(calendar)) {}

  /// By name, and without the "You" that every computer starts with, unless there is nobody else.
  [[nodiscard]] std::vector<Player> pupils() const;

  /// With the length and the answer time that the teacher has set.
  [[nodiscard]] LessonPlan plan_for(const MathsLevel& level) const;
  /// The lesson that a link has asked for, which whoever comes next will get.
  [[nodiscard]] const std::optional<LessonPlan>& linked() const { return linked_; }
  void link(const std::optional<LessonPlan>& plan) { linked_ = plan; }

  /// Null between lessons.
  [[nodiscard]] const LessonPlay* lesson() const { return lesson_ ? &*lesson_ : nullptr; }
  /// Goes up whenever a lesson begins, changes or ends.
  [[nodiscard]] int changes() const { return changes_; }
  /// Throws Error unless there are one to four listed pupils.
  void begin(std::span<const PlayerId> pupils, const LessonPlan& plan);
  /// Each first answer is recorded at once.
  void press(Key key, Time now);
  void stop_lesson();
  void clear_lesson();

  [[nodiscard]] ClassReport report();
  [[nodiscard]] std::string answers_as_csv();

  /// The bytes of a class list that is waiting to be looked over.
  [[nodiscard]] const std::optional<std::string>& offered() const { return offered_; }
  /// Throws what ClassFile does, unless another encoding might mend that.
  void offer(std::string_view bytes);
  void forget_offer() { offered_.reset(); }

  /// Every dated answer on this device. Throws Error if there is none.
  [[nodiscard]] std::string results_file();

 private:
  Household& household_;
  const Preferences& preferences_;
  Jobs& jobs_;
  Calendar calendar_;
  std::optional<LessonPlan> linked_;
  std::optional<LessonPlay> lesson_;
  int changes_ = 0;
  std::optional<std::string> offered_;
};

}  // namespace war

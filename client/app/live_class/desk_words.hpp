// What the teacher is told of each pupil, and of the class as a whole.
#pragma once

#include "app/live_class/live_class.hpp"

namespace war {

struct DeskStatus {
  enum class State { absent, away, working, stuck };

  State state{};
  Phrase words;
  int percent = 0;
};

[[nodiscard]] DeskStatus status_of_desk(const LiveClass& live, PlayerId pupil);
[[nodiscard]] Phrase marks_so_far(const wire::LessonProgress& progress);
/// Empty if everyone has a level.
[[nodiscard]] Phrase warning_of_placing(std::span<const RollEntry> roll);
/// How many have joined, and whether answers are waiting anywhere.
[[nodiscard]] Phrase state_of_class(const LiveClass& live);
/// Those that have been missed in the pupils' present lessons, and not got right since. The commonest is
/// first.
[[nodiscard]] FactMap missing_now(const ClassRegister& desks, std::size_t most);
/// Those that pupils have made themselves, at the end of a lesson.
[[nodiscard]] Phrase level_changes_in(const LiveClass& live);
/// The window's, for a teacher or a pupil.
[[nodiscard]] Phrase title_for(const ClassCode& code);

/// Of those that have a name, and so may hold answers.
[[nodiscard]] int devices_away(const ClassRegister& desks);

}  // namespace war

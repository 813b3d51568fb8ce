// What the window says about a lesson.
#pragma once

#include "app/narration.hpp"
#include "app/school/lesson_play.hpp"

namespace war {

/// As in "War — Adding within 5 — 7 of 20".
[[nodiscard]] std::string window_title(const LessonPlay& play);
[[nodiscard]] Announcement announce(const LessonPlay& play, bool by_touch = false);
/// As in "7 of 20". A timed lesson shows only the count, since a child is to see no clock.
[[nodiscard]] std::string progress_of(const LessonPlay& play);
/// As in "18 of 20".
[[nodiscard]] std::string marks_text(const Marks& marks);
/// Who has the most cards.
[[nodiscard]] std::string outcome_of(const LessonPlay& play);
/// For someone who cannot see the table.
[[nodiscard]] std::string spoken(const LessonPlay& play);

}  // namespace war

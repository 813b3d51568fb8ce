// What is said about a lesson.
#pragma once

#include "maths/progress.hpp"
#include "view/narration.hpp"

namespace war {

[[nodiscard]] Announcement announce(const LessonScene& scene);
/// The level of whoever is being asked, or else the one that all share.
[[nodiscard]] Phrase title_of(const LessonScene& scene);
/// What is said of a pupil's last answer, once they have given the right one.
[[nodiscard]] Phrase verdict_on(const LessonSeat& pupil);
/// In proportion to the marks.
[[nodiscard]] Phrase praise_for(const Marks& marks);
/// As in "7 of 20". A timed lesson shows only the count, since a child is to see no clock.
[[nodiscard]] Phrase progress_of(const LessonScene& scene);
/// As in "18 of 20 right".
[[nodiscard]] Phrase marks_right(const Marks& marks);
/// Of a pupil who has just been placed.
[[nodiscard]] Phrase starts_on(const SeatedPlayer& pupil, const MathsLevel& level);
/// Who has the most cards.
[[nodiscard]] Phrase outcome_of(const LessonScene& scene);
/// As "7 + 5 = 12", for a list of things to work on.
[[nodiscard]] Phrase with_its_answer(const Fact& fact);

}  // namespace war

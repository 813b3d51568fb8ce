// What is said about a lesson.
#pragma once

#include "shown/narration.hpp"

namespace war {

[[nodiscard]] Announcement announce(const LessonScene& scene, bool by_touch = false);
/// The level of whoever is being asked, or else the one that all share.
[[nodiscard]] std::string title_of(const LessonScene& scene);
/// What is said of a pupil's last answer, once they have given the right one.
[[nodiscard]] std::string verdict_on(const MathsSeat& pupil);
/// In proportion to the marks.
[[nodiscard]] std::string praise_for(const Marks& marks);
/// As in "7 of 20". A timed lesson shows only the count, since a child is to see no clock.
[[nodiscard]] std::string progress_of(const LessonScene& scene);
/// As in "18 of 20".
[[nodiscard]] std::string marks_text(const Marks& marks);
/// Who has the most cards.
[[nodiscard]] std::string outcome_of(const LessonScene& scene);
/// As "7 + 5 = 12", for a list of things to work on.
[[nodiscard]] std::string with_its_answer(const Fact& fact);
/// For someone who cannot see the table.
[[nodiscard]] std::string spoken(const LessonScene& scene);

}  // namespace war

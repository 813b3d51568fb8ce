// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/import_export.hpp"
#include "app/lessons/school.hpp"

namespace war {

void open_lesson_choice(AppContext& context, School& school);
/// If they have left one of that level unfinished, it first asks whether to carry that on. Throws Error.
void begin_lesson(AppContext& context, School& school, const std::vector<PlayerId>& pupils,
                  const LessonPlan& plan);
/// A pupil's path, map of facts, lessons and badges.
void open_stars(AppContext& context, PlayerId pupil);
void open_stop_lesson(AppContext& context, School& school);
void open_lesson_over(AppContext& context, School& school, ImportExport& import_export);
void open_pupil_mode(AppContext& context, School& school);
void open_pupil_choice(AppContext& context, School& school);

}  // namespace war

// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/lessons/school.hpp"
#include "app/live_class/teaching.hpp"

namespace war {

/// Throws Error if no server can be reached.
void open_class_opening(AppContext& context, Teaching& teaching);
/// Shows which word of each name would be sent. Once the teacher has confirmed them, it calls `then`.
void open_first_names(AppContext& context, const std::vector<Player>& pupils, const Callback& then);
void open_live_class(AppContext& context, LiveClass& live);
void open_live_pupil(AppContext& context, LiveClass& live, PlayerId pupil);
/// Asks about the work of one use of a name. `first` is called once the teacher has chosen, before that is
/// done.
void open_whose_work(AppContext& context, LiveClass& live, int use_number, const Callback& first = {});
void open_attending(AppContext& context, School& school, Teaching& teaching);
void open_stop_lesson(AppContext& context, ClassPupil& pupil);
void open_lesson_over(AppContext& context, ClassPupil& pupil);

}  // namespace war

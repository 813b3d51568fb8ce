// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/lessons/school.hpp"
#include "app/live_class/teaching.hpp"

namespace war {

/// Throws Error if no server can be reached.
void open_class_opening(Device& device, Teaching& teaching);
/// Shows which word of each name would be sent. Once the teacher has confirmed them, it calls `then`.
void open_first_names(Device& device, const std::vector<Player>& pupils, const Deed& then);
void open_live_class(Device& device, LiveClass& live);
void open_live_pupil(Device& device, LiveClass& live, PlayerId pupil);
/// Asks about the work of one use of a name. `first` is called once the teacher has chosen, before that is
/// done.
void open_whose_work(Device& device, LiveClass& live, int use_number, const Deed& first = {});
void open_attending(Device& device, School& school, Teaching& teaching);
void open_stop_lesson(Device& device, ClassPupil& pupil);
void open_lesson_over(Device& device, ClassPupil& pupil);

}  // namespace war

// This feature's dialogs. Each opens over any that are open, and gets just the owners that it works with.
#pragma once

#include "app/files/exchange.hpp"
#include "app/lessons/school.hpp"

namespace war {

void open_lesson_choice(Device& device, School& school);
/// If they have left one of that level unfinished, it first asks whether to carry that on. Throws Error.
void begin_lesson(Device& device, School& school, const std::vector<PlayerId>& pupils, const MathsPlan& plan);
/// A pupil's path, map of facts, lessons and badges.
void open_stars(Device& device, PlayerId pupil);
void open_stop_lesson(Device& device, School& school);
void open_lesson_over(Device& device, School& school, Exchange& exchange);
void open_pupil_mode(Device& device, School& school);
void open_pupil_choice(Device& device, School& school);

}  // namespace war

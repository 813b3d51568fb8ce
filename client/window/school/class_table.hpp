// The class, a row to a pupil. A press on a row ticks it.
#pragma once

#include <set>

#include "war/lessons/class_report.hpp"
#include "war/storage/player_list.hpp"
#include "window/look/widgets.hpp"

namespace war {

void draw_class_table(const Widgets& widgets, const PlayerList& list,
                      std::span<const PupilReport* const> pupils, std::set<PlayerId>& ticked, float height);

}  // namespace war

// One player's records, as the pages of the Players dialog.
#pragma once

#include "war/practice/practice_record.hpp"
#include "war/rules/registry.hpp"
#include "war/storage/player_list.hpp"
#include "window/look/grid.hpp"

namespace war {

void draw_game_records(const Widgets& widgets, const Records& records, const Registry& registry);
void draw_head_to_head(const Widgets& widgets, const PlayerList& list, PlayerId player,
                       const Registry& registry);
/// A choice of skill, its facts as a grid, and those most missed.
void draw_practice_record(const Widgets& widgets, const PracticeRecord& record, Skill& skill);

}  // namespace war

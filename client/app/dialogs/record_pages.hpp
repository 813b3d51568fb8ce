// One player's records, as the pages of the Players dialog.
#pragma once

#include "app/form_builder.hpp"
#include "war/rules/registry.hpp"
#include "war/storage/player_list.hpp"

namespace war {

void add_game_records(FormBuilder& form, const Records& records, const Registry& registry);
void add_head_to_head(FormBuilder& form, const PlayerList& list, PlayerId player, const Registry& registry);
/// A choice of skill, its facts as a grid, and those most missed.
void add_practice_record(FormBuilder& form, const PracticeRecord& record, Skill& skill);

}  // namespace war

// Parts that dialogs are made of.
#pragma once

#include "app/challenges/badges.hpp"
#include "app/core/app_context.hpp"

namespace war {

/// For a seat whose player is on another device, and has yet to choose their own.
inline constexpr Emblem elsewhere_emblem{Mascot::house, Hue::teal};

/// The pictures that `badges` allow, and the colours.
void add_emblem_choice(FormBuilder& form, Emblem& emblem, std::span<const Badge> badges);

/// For a dialog that may be the first thing that someone sees, and so covers the menu.
void add_language_button(FormBuilder& form, const AppContext& context);

/// Only if the system has refused to keep the device awake.
void warn_of_sleep(FormBuilder& form, const AppContext& context);

/// Letter case and accents do not matter.
[[nodiscard]] std::vector<Player> players_matching(std::vector<Player> players,
                                                   std::string_view part_of_name);
/// A field that finds players. Enter, or its button, hands `take` whoever has just that name, who is added if
/// nobody has. `instead_of` is as for Household::find_or_add.
void add_name_field(FormBuilder& form, Household& household, std::string& typed, PlayerId instead_of,
                    const std::function<void(PlayerId)>& take);

/// A button for each, with their picture and their name.
[[nodiscard]] std::vector<Button> player_buttons(const PlayerList& list, std::span<const Player> players,
                                                 const std::vector<PlayerId>& chosen,
                                                 const std::function<void(PlayerId)>& press);
/// `size` and `tile` are as in Controls.
Controls& add_tiles(FormBuilder& form, Role role, const std::vector<Button>& buttons, float size, float tile);

/// For picking one's own name. The more there are, the smaller they get.
Controls& add_name_tiles(FormBuilder& form, const Phrase& title, const std::vector<Button>& buttons);

// One player's records.
/// Those for games, and then those for maths.
[[nodiscard]] std::vector<Badge> badges_of(const Household& household, PlayerId player);
void add_shelf(FormBuilder& form, std::span<const Badge> badges);
void add_game_records(FormBuilder& form, const Records& records, const Registry& registry);
void add_head_to_head(FormBuilder& form, const PlayerList& list, PlayerId player, const Registry& registry,
                      const Language& language);
/// A choice of skill, its facts as a grid, and those most missed.
void add_practice_record(FormBuilder& form, const PracticeRecord& record, Skill& skill);

}  // namespace war

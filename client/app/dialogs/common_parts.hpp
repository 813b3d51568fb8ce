// Parts that several dialogs have.
#pragma once

#include <array>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "app/device.hpp"

namespace war {

/// Letter case and accents do not matter.
[[nodiscard]] std::vector<Player> players_matching(std::vector<Player> players,
                                                   std::string_view part_of_name);
/// The one player whom it matches, or else whoever has that name, who is added if nobody has. Throws Error.
[[nodiscard]] PlayerId player_meant_by(const std::string& typed, Household& household);

/// A button for each, with their picture and their name.
[[nodiscard]] std::vector<Button> player_buttons(const PlayerList& list, std::span<const Player> players,
                                                 const std::vector<PlayerId>& chosen,
                                                 const std::function<void(PlayerId)>& press);
/// `size` and `tile` are as in Controls.
void add_tiles(FormBuilder& form, Role role, const std::vector<Button>& buttons, float size, float tile);

/// Every picture, and every colour.
void add_emblem_choice(FormBuilder& form, Emblem emblem, const std::function<void(Emblem)>& choose);

/// Its topic, and for times tables which of them.
void add_level_choice(FormBuilder& form, std::string caption, const MathsLevel& level,
                      const std::function<void(const MathsLevel&)>& choose);
/// The length of a lesson, and the time within which an answer counts as known.
void add_lesson_settings(FormBuilder& form, Preferences& preferences);

}  // namespace war

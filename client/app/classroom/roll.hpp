// Who the pupils are, and which class each is in.
#pragma once

#include "app/core/app_context.hpp"

namespace war {

/// By name, and without the "You" that every computer starts with, unless there is nobody else.
[[nodiscard]] std::vector<Player> pupils_on(const PlayerList& list, const Language& language = {});

/// Those that have a pupil, by name.
[[nodiscard]] std::vector<Name> groups_on(const PlayerList& list, const Language& language = {});
/// The class that has that name in any letter case, or else a new one. None for no name. Throws Error.
[[nodiscard]] std::optional<Name> group_named(std::string_view typed, const PlayerList& list);
/// The one that the teacher has chosen, while it has a pupil.
[[nodiscard]] std::optional<Name> chosen_group(const AppContext& context);
/// With no `group`, everyone.
[[nodiscard]] std::vector<Player> pupils_in_group(const PlayerList& list, const std::optional<Name>& group,
                                                  const Language& language);
/// Those of the class that has been chosen, or everyone.
[[nodiscard]] std::vector<Player> chosen_pupils(const AppContext& context);

/// None for a new pupil, who has no answers and has been given no level.
[[nodiscard]] std::optional<MathsLevel> level_of(const Household& household, PlayerId pupil);

/// For each of them who has the same picture as an earlier one, in any colour: one of their own, while there
/// is one.
[[nodiscard]] std::map<PlayerId, Emblem> pictures_to_change(const PlayerList& list,
                                                            std::span<const Player> pupils);

}  // namespace war

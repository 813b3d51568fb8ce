// Parts that the dialogs about lessons share.
#pragma once

#include "app/core/app_context.hpp"
#include "maths/progress.hpp"

namespace war {

/// Its topic, and for tables or dividing which of them.
void add_level_choice(FormBuilder& form, const Phrase& caption, const MathsLevel& level,
                      const std::function<void(const MathsLevel&)>& choose);
/// The same, or no level, which is to be placed first. Among several pupils it says `whose` it is.
void add_level_or_placing(FormBuilder& form, const ControlId& id, const Phrase& whose,
                          const std::optional<MathsLevel>& level,
                          const std::function<void(const std::optional<MathsLevel>&)>& choose);
void add_lesson_length(FormBuilder& form, Preferences& preferences);
/// Its length, and for a teacher the time within which an answer counts as quick.
void add_lesson_settings(FormBuilder& form, Preferences& preferences);
/// Nothing, while there are no classes.
void add_group_choice(FormBuilder& form, AppContext& context);

/// Nothing, unless two of them have the same picture.
void offer_own_pictures(
    FormBuilder& form, AppContext& context, std::span<const Player> pupils, const Callback& then = [] {});

[[nodiscard]] LevelPath path_for(const std::optional<MathsLevel>& level, const Memory& memory, Emblem emblem);
[[nodiscard]] FactMap chips_for(std::span<const std::pair<Fact, Mastery>> facts);

}  // namespace war

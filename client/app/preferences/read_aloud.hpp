// Who is read to. It is a preference and not part of a player's record, since voices differ between devices.
#pragma once

#include "app/core/app_context.hpp"

namespace war {

[[nodiscard]] bool any_is_read_to(const AppContext& context, std::span<const PlayerId> players);
void set_read_to(AppContext& context, std::span<const PlayerId> players, bool on);

/// Names those of them who are read to, if any is.
void add_who_is_read_to(FormBuilder& form, const AppContext& context, std::span<const PlayerId> players);
/// A tick that switches it for all of them. It shows nothing for nobody.
void add_read_aloud(
    FormBuilder& form, AppContext& context, const std::vector<PlayerId>& players,
    const Callback& then = [] {});

}  // namespace war

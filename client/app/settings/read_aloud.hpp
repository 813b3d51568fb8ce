// Who is read to. It is a preference and not part of a player's record, since voices differ between devices.
#pragma once

#include "app/core/device.hpp"

namespace war {

[[nodiscard]] bool any_is_read_to(const Device& device, std::span<const PlayerId> players);
void set_read_to(Device& device, std::span<const PlayerId> players, bool on);

/// Names those of them who are read to, if any is.
void add_who_is_read_to(FormBuilder& form, const Device& device, std::span<const PlayerId> players);
/// A tick that switches it for all of them. It shows nothing for nobody.
void add_read_aloud(
    FormBuilder& form, Device& device, const std::vector<PlayerId>& players, const Deed& then = [] {});

}  // namespace war

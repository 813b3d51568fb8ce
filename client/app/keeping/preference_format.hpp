// Preferences as the text of their file.
#pragma once

#include "shown/preferences.hpp"

namespace war {

void note_recent(Preferences& preferences, const std::filesystem::path& path);

/// Sets in `target` each preference that differs between `before` and `after`.
void carry_changes(const Preferences& before, const Preferences& after, Preferences& target);

[[nodiscard]] std::string encode(const Preferences& preferences);
/// Throws an Error that names the line.
[[nodiscard]] Preferences decode_preferences(std::string_view bytes);

}  // namespace war

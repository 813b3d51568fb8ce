// Preferences as the text of their file.
#pragma once

#include "view/preferences.hpp"

namespace war {

void note_recent(Preferences& preferences, const std::filesystem::path& path);

/// Sets in `target` each preference that differs between `before` and `after`.
void carry_changes(const Preferences& before, const Preferences& after, Preferences& target);

[[nodiscard]] std::string encode(const Preferences& preferences);
// These two throw Error for a file that is from a newer version, or has no preferences in it.
/// A key with a mistake keeps its usual value.
[[nodiscard]] Preferences decode_preferences(std::string_view bytes);
/// Each names its line.
[[nodiscard]] Phrases mistakes_in_preferences(std::string_view bytes);

}  // namespace war

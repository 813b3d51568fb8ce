// The names that War gives to those who have none. Saves, lists and messages hold them as English text, and
// nothing but this file reads that text.
#pragma once

#include <string_view>

#include "war/play/emblem.hpp"
#include "war/text/name.hpp"

namespace war {

enum class DefaultName { you, computer, player, guest, a_guest, pupil, partner, stand_in, free_seat };

[[nodiscard]] Name stored_name(DefaultName name);
/// Among others, somebody with no name goes by their picture.
[[nodiscard]] inline Name stored_name(Mascot mascot) { return Name{to_string(mascot)}; }

/// It gives "Ann" for "Ann 2".
[[nodiscard]] std::string_view without_number(std::string_view text);
/// Whether it is the "You" that every device starts with.
[[nodiscard]] bool is_placeholder(const Name& name);
/// Whether it is "Computer" in any letter case, with or without a number.
[[nodiscard]] bool is_computers_name(std::string_view name);
/// The name as it is safe to show. A default one is translated, and keeps any number after it.
[[nodiscard]] Phrase name_of(const Name& name);

}  // namespace war

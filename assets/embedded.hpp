// The pictures and typefaces that are built into the program, so that it needs no folder beside it.
#pragma once

#include <span>

namespace war {

/// Each is named after its file.
enum class Png { clubs, diamonds, hearts, spades, clubs_green, diamonds_blue, backs, icon };

/// fonts.cmake says which these are.
enum class Typeface { text, bold, slab, signs };

[[nodiscard]] std::span<const unsigned char> bytes_of(Png png);
[[nodiscard]] std::span<const unsigned char> bytes_of(Typeface typeface);

}  // namespace war

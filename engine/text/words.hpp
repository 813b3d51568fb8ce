// Reading the words and numbers that people type, and writing counts back to them.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace war {

/// Trimmed, in lower case and with "_" for "-", so that every spelling of a keyword compares equal.
[[nodiscard]] std::string keyword(std::string_view word);

/// The index of `word` among `known`, compared as keywords.
/// Otherwise throws an Error that calls it an unknown `what` and offers the nearest.
[[nodiscard]] std::size_t match_keyword(std::string_view word, std::span<const std::string_view> known,
                                        std::string_view what);

/// Decimal digits only, so "007" is 7. Throws Error for anything else, or a number out of range.
[[nodiscard]] std::uint64_t parse_number(std::string_view text, std::uint64_t lowest, std::uint64_t highest);

/// "1,234,567".
[[nodiscard]] std::string with_commas(std::uint64_t number);
/// With a real minus sign, as in "−3".
[[nodiscard]] std::string signed_text(int number);

/// "1 card", "2 cards".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

}  // namespace war

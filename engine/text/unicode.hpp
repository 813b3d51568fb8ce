// Text from outside: decoding it, and making it safe for each place that it may be written to.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace war {

/// Takes one character off the front of UTF-8, or else one bad byte.
std::optional<char32_t> take_character(std::string_view& text);
[[nodiscard]] bool is_utf8(std::string_view text);
/// A byte that is not UTF-8 becomes U+FFFD.
[[nodiscard]] std::u32string code_points(std::string_view text);
[[nodiscard]] std::string to_utf8(std::u32string_view points);
/// Joins accents to their letters, for fonts that cannot stack them. `text` must be UTF-8. A letter keeps 30
/// accents at most.
[[nodiscard]] std::string composed(std::string_view text);

/// What a reader takes for single characters, such as a letter with its accents, or a flag.
[[nodiscard]] std::vector<std::u32string> graphemes_of(std::string_view text);
[[nodiscard]] bool is_right_to_left(char32_t point);
/// As Chinese characters and emoji are, which stand alone and never join.
[[nodiscard]] bool is_wide(char32_t point);

/// Without leading and trailing white space of any script.
[[nodiscard]] std::string trimmed(std::string_view text);
[[nodiscard]] bool is_space(char32_t point);
[[nodiscard]] bool is_letter(char32_t point);
[[nodiscard]] bool is_small_letter(char32_t point);
/// Whether a terminal would obey this character, or reorder text around it, instead of showing it.
[[nodiscard]] bool is_control(char32_t point);

/// For terminals and windows: one line of UTF-8, with control characters spelt out as in "\x1b".
[[nodiscard]] std::string printable(std::string_view text);
/// For messages: printable, in quotes, and cut short if it is long.
[[nodiscard]] std::string in_quotes(std::string_view text);
[[nodiscard]] std::string in_capitals(std::string_view text);
/// Whether a file system that pays no heed to case, as Windows' does, might take them for one name.
[[nodiscard]] bool same_but_for_case(std::string_view one, std::string_view other);
/// For finding a name however it is typed: in lower case, and with no accents.
[[nodiscard]] std::string folded(std::string_view text);
/// Sorted by this, names come in a reader's order, with "Table 9" before "Table 10".
[[nodiscard]] std::string sort_key(std::string_view text);

/// A file name, without an extension, that resembles `text` and is harmless on every system.
[[nodiscard]] std::string file_stem_for(std::string_view text);

/// A text file's bytes as UTF-8 with "\n" line ends. Reads UTF-8, UTF-16, UTF-32 and Windows-1252, with any
/// line ends. Throws Error for anything else.
[[nodiscard]] std::string decode_text(std::string_view bytes);

}  // namespace war

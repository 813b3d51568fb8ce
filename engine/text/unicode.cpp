#include "war/text/unicode.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace war {
namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement_character = 0xFFFD;

const utf8proc_uint8_t* unsigned_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t point) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(point));
}

/// Putting a letter's accents in order takes the square of their number, and Unicode asks for only 30.
std::string with_few_accents(std::string_view text) {
  constexpr int most_accents = 30;
  std::string kept;
  for (int accents = 0; !text.empty();) {
    const std::string_view before = text;
    const char32_t point = take_character(text).value_or(0);
    const auto category = category_of(point);
    // The last two are Japanese marks, which are classed as letters.
    const bool is_accent = (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) ||
                           point == 0xFF9E || point == 0xFF9F;
    accents = is_accent ? accents + 1 : 0;
    if (accents <= most_accents) kept += before.substr(0, before.size() - text.size());
  }
  return kept;
}

/// Text that is not UTF-8 is left as it is.
std::string mapped(std::string_view text, int options) {
  const std::string source = with_few_accents(text);
  utf8proc_uint8_t* result = nullptr;
  const auto length = utf8proc_map(unsigned_bytes(source), std::ssize(source), &result,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner{result, &std::free};
  return length < 0 ? std::string{text} : std::string(result, result + length);
}

bool is_device_on_windows(std::u32string_view stem) {
  if (stem.size() == 4 && (stem.starts_with(U"com") || stem.starts_with(U"lpt")))
    return U"0123456789¹²³"sv.find(stem.back()) != std::u32string_view::npos;
  return stem == U"con" || stem == U"prn" || stem == U"aux" || stem == U"nul";
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& text) {
  utf8proc_int32_t point = 0;
  const auto length = utf8proc_iterate(unsigned_bytes(text), std::ssize(text), &point);
  text.remove_prefix(length > 0 ? length : 1);
  if (length <= 0) return std::nullopt;
  return static_cast<char32_t>(point);
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    if (!take_character(text)) return false;
  }
  return true;
}

std::u32string code_points(std::string_view text) {
  std::u32string points;
  while (!text.empty()) points += take_character(text).value_or(replacement_character);
  return points;
}

std::string to_utf8(std::u32string_view points) {
  std::string text;
  for (const char32_t point : points) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(point), bytes.data());
    text.append(bytes.begin(), bytes.begin() + length);
  }
  return text;
}

std::string composed(std::string_view text) { return mapped(text, UTF8PROC_COMPOSE); }

std::vector<std::u32string> graphemes_of(std::string_view text) {
  std::vector<std::u32string> graphemes;
  utf8proc_int32_t state = 0;
  for (const char32_t point : code_points(text)) {
    if (graphemes.empty() ||
        utf8proc_grapheme_break_stateful(static_cast<utf8proc_int32_t>(graphemes.back().back()),
                                         static_cast<utf8proc_int32_t>(point), &state))
      graphemes.emplace_back();
    graphemes.back() += point;
  }
  return graphemes;
}

bool is_right_to_left(char32_t point) {
  const auto kind = utf8proc_get_property(static_cast<utf8proc_int32_t>(point))->bidi_class;
  return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
}

bool is_wide(char32_t point) { return utf8proc_charwidth(static_cast<utf8proc_int32_t>(point)) == 2; }

bool is_space(char32_t point) {
  return point == '\t' || point == '\n' || point == '\r' || category_of(point) == UTF8PROC_CATEGORY_ZS;
}

bool is_control(char32_t point) {
  const auto category = category_of(point);
  const bool reorders = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  return reorders || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_ZL ||
         category == UTF8PROC_CATEGORY_ZP;
}

std::string trimmed(std::string_view text) {
  const std::u32string points = code_points(text);
  std::u32string_view kept = points;
  while (!kept.empty() && is_space(kept.front())) kept.remove_prefix(1);
  while (!kept.empty() && is_space(kept.back())) kept.remove_suffix(1);
  return to_utf8(kept);
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char32_t point : code_points(text)) {
    const auto number = static_cast<std::uint32_t>(point);
    if (!is_control(point)) {
      shown += to_utf8({&point, 1});
    } else {
      shown += number <= 0xFF ? fmt::format("\\x{:02x}", number) : fmt::format("\\u{:04x}", number);
    }
  }
  return shown;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::u32string points = code_points(text);
  return fmt::format("\"{}{}\"", printable(to_utf8(points.substr(0, longest))),
                     points.size() > longest ? "..." : "");
}

bool is_letter(char32_t point) {
  return category_of(point) >= UTF8PROC_CATEGORY_LU && category_of(point) <= UTF8PROC_CATEGORY_LO;
}

bool is_small_letter(char32_t point) { return category_of(point) == UTF8PROC_CATEGORY_LL; }

std::string in_capitals(std::string_view text) {
  std::u32string points = code_points(text);
  // Both ways, since two small letters may share a capital, and two capitals a small letter.
  for (char32_t& point : points)
    point = static_cast<char32_t>(utf8proc_toupper(utf8proc_tolower(static_cast<utf8proc_int32_t>(point))));
  return to_utf8(points);
}

bool same_but_for_case(std::string_view one, std::string_view other) {
  return in_capitals(one) == in_capitals(other);
}

std::string folded(std::string_view text) {
  // Unicode does not take the stroke of these for an accent.
  constexpr std::u32string_view stroked = U"øłđħı";
  constexpr std::u32string_view plain = U"oldhi";
  std::u32string letters = code_points(
      mapped(text, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK));
  for (char32_t& letter : letters) {
    if (const auto found = stroked.find(letter); found != std::u32string_view::npos) letter = plain[found];
  }
  return to_utf8(letters);
}

std::string sort_key(std::string_view text) {
  constexpr const char* digits = "0123456789";
  std::string key = folded(text);
  // Each number gets its length in front.
  for (auto at = key.find_first_of(digits); at != std::string::npos;) {
    const std::size_t length = std::min(key.find_first_not_of(digits, at), key.size()) - at;
    key.insert(at, 1, digits[std::min<std::size_t>(length, 9)]);
    at = key.find_first_of(digits, at + length + 1);
  }
  return key;
}

std::string file_stem_for(std::string_view text) {
  std::u32string stem;
  for (const char32_t point : code_points(text)) {
    const auto category = category_of(point);
    if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_NO) {
      stem += static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(point)));
    } else if (!stem.empty() && stem.back() != '-' && point != '\'') {
      stem += '-';
    }
  }
  if (stem.ends_with('-')) stem.pop_back();
  if (is_device_on_windows(stem)) stem += '_';
  return stem.empty() ? "war" : to_utf8(stem);
}

}  // namespace war

#include "window/imgui/glyph_substitutes.hpp"

#include <algorithm>

#include "war/text/unicode.hpp"

namespace war {
namespace {

// ImGui drops private-use characters as they are typed, so the Yi syllables are borrowed. Real ones get
// stand-ins too.
constexpr char32_t first_substitute = 0xA000;
constexpr char32_t stand_in_count = 0x490;

bool is_substitute(char32_t point) {
  return point >= first_substitute && point < first_substitute + stand_in_count;
}

/// One character, or one byte that starts none.
std::string_view first_piece(std::string_view text) {
  for (std::size_t length = 1; length <= 4; ++length) {
    if (is_utf8(text.substr(0, length))) return text.substr(0, length);
  }
  return text.substr(0, 1);
}

}  // namespace

std::string GlyphSubstitutes::hide(std::string_view text) {
  std::u32string hidden;
  while (!text.empty()) {
    const std::string_view piece = first_piece(text);
    text.remove_prefix(piece.size());
    char32_t point = code_points(piece).front();
    if (!is_utf8(piece) || point > 0xFFFF || is_substitute(point)) {
      const auto place = static_cast<char32_t>(std::ranges::find(originals_, piece) - originals_.begin());
      if (place == originals_.size() && place < stand_in_count) originals_.emplace_back(piece);
      point = place < stand_in_count ? first_substitute + place : U'\uFFFD';
    }
    hidden += point;
  }
  return to_utf8(hidden);
}

std::string GlyphSubstitutes::restore(std::string_view hidden) const {
  std::string text;
  for (const char32_t point : code_points(hidden)) {
    const bool known = is_substitute(point) && point - first_substitute < originals_.size();
    text += known ? originals_[point - first_substitute] : to_utf8({&point, 1});
  }
  return text;
}

}  // namespace war

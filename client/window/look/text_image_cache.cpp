#include "window/look/text_image_cache.hpp"

#include <algorithm>
#include <utility>

#include "war/text/unicode.hpp"

namespace war {
namespace {

constexpr char32_t first_code = 0xE000;
/// Enough for any class's names. Past it the atlas could outgrow the largest texture.
constexpr std::size_t most_pieces = 1000;

struct Run {
  std::u32string text;
  bool lettered = false;
};

std::vector<Run> runs_of(std::string_view text, const std::function<bool(char32_t)>& can_draw) {
  std::vector<Run> runs;
  for (const std::u32string& grapheme : graphemes_of(text)) {
    const bool lettered = !std::ranges::all_of(grapheme, can_draw);
    const bool joins = lettered && !runs.empty() && runs.back().lettered && !is_wide(grapheme[0]) &&
                       !is_wide(runs.back().text[0]);
    if (!joins) runs.push_back({{}, lettered});
    runs.back().text += grapheme;
  }
  return runs;
}

/// The letterer turns each word round, but the order of the words is left to us.
void order_for_drawing(std::vector<Run>& runs) {
  const auto goes_left = [](const Run& run) { return run.lettered && is_right_to_left(run.text[0]); };
  for (auto first = runs.begin(); (first = std::find_if(first, runs.end(), goes_left)) != runs.end();) {
    auto end = std::find_if(first, runs.end(), [&](const Run& run) {
      return !goes_left(run) && run.text != U" " && run.text != U"-";
    });
    while (!goes_left(*std::prev(end))) --end;
    std::reverse(std::exchange(first, end), end);
  }
}

}  // namespace

std::string TextImageCache::replace(std::string_view text, std::size_t face,
                                    const std::function<bool(char32_t)>& has_font) {
  std::vector<Run> runs =
      runs_of(text, [&](char32_t character) { return is_code(character) || has_font(character); });
  order_for_drawing(runs);
  std::u32string replaced;
  for (const Run& run : runs)
    replaced += run.lettered ? std::u32string{code_for({face, to_utf8(run.text)})} : run.text;
  return to_utf8(replaced);
}

bool TextImageCache::is_code(char32_t character) const {
  return character >= first_code && character < first_code + glyphs_.size();
}

char32_t TextImageCache::code_for(const Piece& piece) {
  if (glyphs_.size() == most_pieces && !glyphs_.contains(piece)) return U'\uFFFD';
  const auto [entry, is_new] =
      glyphs_.try_emplace(piece, Glyph{first_code + static_cast<char32_t>(glyphs_.size())});
  changed_ = changed_ || is_new;
  entry->second.shown = true;
  return entry->second.code;
}

bool TextImageCache::tidy() {
  if (changed_ && glyphs_.size() > most_pieces / 4) {
    std::erase_if(glyphs_, [](const auto& entry) { return !entry.second.shown; });
    for (char32_t code = first_code; auto& [piece, glyph] : glyphs_) glyph.code = code++;
  }
  for (auto& [piece, glyph] : glyphs_) glyph.shown = false;
  return std::exchange(changed_, false);
}

}  // namespace war

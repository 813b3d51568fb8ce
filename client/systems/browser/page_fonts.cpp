#include "systems/browser/page_fonts.hpp"

namespace war {

PageFonts::PageFonts(Js letter) : letter_(std::move(letter)) {
  for (const Weight weight : {Weight::regular, Weight::bold})
    files_.at(static_cast<std::size_t>(weight))
        .bytes.assign(bytes_of(weight).begin(), bytes_of(weight).end());
  stbtt_InitFont(&regular_, bytes_of(Weight::regular).data(), 0);
}

FontFile* PageFonts::font_for(char32_t character, Weight weight) {
  const bool known = stbtt_FindGlyphIndex(&regular_, static_cast<int>(character)) != 0;
  return known ? &files_.at(static_cast<std::size_t>(weight)) : nullptr;
}

TextImage PageFonts::letter(std::string_view text, float size, Weight weight, int widest) {
  const Js picture = letter_(std::string{text}, size, weight == Weight::bold, widest);
  return {picture["width"].as<int>(), picture["height"].as<int>(), picture["overhang"].as<int>(),
          picture["rgba"].as<std::string>()};
}

}  // namespace war

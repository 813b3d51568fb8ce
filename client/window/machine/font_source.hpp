// Where the letters come from that the built-in typefaces lack.
#pragma once

#include <string>

#include "match/interface.hpp"

namespace war {

enum class Weight { regular, bold };

struct FontFile {
  std::string bytes;
  int index = 0;          // within a collection
  float enlargement = 1;  // for a font that leaves much of its line empty
};

/// A piece of text as a picture.
struct TextImage {
  int width = 0;
  int height = 0;
  int overhang = 0;  // rows above the top of the line, for tall accents
  std::string rgba;  // row by row from the top
};

/// For a system that will draw text, though it will not hand over its fonts.
class TextRasteriser : public Interface {
 public:
  /// In white, unless it has colours of its own. It is squeezed if it would be wider than `widest`.
  [[nodiscard]] virtual TextImage letter(std::string_view text, float size, Weight weight, int widest) = 0;
};

class FontSource : public Interface {
 public:
  /// The best font that can draw this character, or null. It lives as long as the source.
  [[nodiscard]] virtual FontFile* font_for(char32_t character, Weight weight) = 0;
  /// For the characters that have no font, if there is one.
  [[nodiscard]] virtual TextRasteriser* rasteriser() { return nullptr; }
};

}  // namespace war

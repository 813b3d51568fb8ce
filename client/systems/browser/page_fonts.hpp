// The built-in fonts, and the browser's lettering for what they lack.
#pragma once

#include <stb_truetype.h>

#include <array>
#include <span>

#include "systems/browser/glue.hpp"
#include "window/machine/font_source.hpp"

namespace war {

/// The build embeds them.
[[nodiscard]] std::span<const unsigned char> bytes_of(Weight file);

class PageFonts final : public FontSource, private TextRasteriser {
 public:
  explicit PageFonts(Js letter);

  [[nodiscard]] FontFile* font_for(char32_t character, Weight weight) override;
  [[nodiscard]] TextRasteriser* rasteriser() override { return this; }

 private:
  [[nodiscard]] TextImage letter(std::string_view text, float size, Weight weight, int widest) override;

  Js letter_;
  std::array<FontFile, 2> files_;
  stbtt_fontinfo regular_{};
};

}  // namespace war

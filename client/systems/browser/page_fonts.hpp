// The browser's lettering, for what the built-in typefaces lack.
#pragma once

#include "systems/browser/glue.hpp"
#include "window/machine/font_source.hpp"

namespace war {

class PageFonts final : public FontSource, private TextRasteriser {
 public:
  explicit PageFonts(Js letter) : letter_(std::move(letter)) {}

  /// A browser hands over none of its fonts.
  [[nodiscard]] FontFile* font_for(char32_t /*character*/, Weight /*weight*/) override { return nullptr; }
  [[nodiscard]] TextRasteriser* rasteriser() override { return this; }

 private:
  [[nodiscard]] TextImage letter(std::string_view text, float size, Weight weight, int widest) override;

  Js letter_;
};

}  // namespace war

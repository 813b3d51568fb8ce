#include "systems/browser/page_fonts.hpp"

namespace war {

TextImage PageFonts::letter(std::string_view text, float size, Weight weight, int widest) {
  const Js picture = letter_(std::string{text}, size, weight == Weight::bold, widest);
  return {picture["width"].as<int>(), picture["height"].as<int>(), picture["overhang"].as<int>(),
          picture["rgba"].as<std::string>()};
}

}  // namespace war

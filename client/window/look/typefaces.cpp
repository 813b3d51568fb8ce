#include "window/look/typefaces.hpp"

#include <stb_truetype.h>

#include "window/machine/font_files.hpp"

namespace war {

struct Typefaces::Loaded {
  std::unique_ptr<FontFile> file;
  stbtt_fontinfo info{};
};

Typefaces::Typefaces() {
  for (std::size_t index = 0; index < loaded_.size(); ++index) {
    const std::span bytes = bytes_of(static_cast<Typeface>(index));
    loaded_.at(index) =
        std::make_unique<Loaded>(Loaded{if_usable({std::string(bytes.begin(), bytes.end())})});
    stbtt_InitFont(&loaded_.at(index)->info, bytes.data(), 0);
  }
}

Typefaces::~Typefaces() = default;

FontFile* Typefaces::font_for(char32_t character, Typeface wanted) const {
  for (const Typeface typeface : {wanted, Typeface::bold, Typeface::signs}) {
    const Loaded& loaded = *loaded_.at(static_cast<std::size_t>(typeface));
    if (stbtt_FindGlyphIndex(&loaded.info, static_cast<int>(character)) != 0) return loaded.file.get();
  }
  return nullptr;
}

float Typefaces::kerning(char32_t first, char32_t second) {
  const auto [entry, is_new] = kernings_.try_emplace({first, second});
  if (is_new) {
    const Loaded& slab = *loaded_.at(static_cast<std::size_t>(Typeface::slab));
    const int units =
        stbtt_GetCodepointKernAdvance(&slab.info, static_cast<int>(first), static_cast<int>(second));
    entry->second = static_cast<float>(units) * stbtt_ScaleForPixelHeight(&slab.info, slab.file->enlargement);
  }
  return entry->second;
}

}  // namespace war

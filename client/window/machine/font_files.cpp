#include "window/machine/font_files.hpp"

#include <stb_truetype.h>

namespace war {
namespace {

/// Negative if there is no such font.
int offset_of_font(const std::string& bytes, int index) {
  constexpr std::size_t smallest_font = 256;
  if (bytes.size() < smallest_font) return -1;
  return stbtt_GetFontOffsetForIndex(reinterpret_cast<const unsigned char*>(bytes.data()), index);
}

}  // namespace

std::unique_ptr<FontFile> if_usable(FontFile file) {
  const int offset = offset_of_font(file.bytes, file.index);
  stbtt_fontinfo info{};
  if (offset < 0 ||
      stbtt_InitFont(&info, reinterpret_cast<const unsigned char*>(file.bytes.data()), offset) == 0)
    return nullptr;
  // Every font's em is made this share of its line, so that they look alike in size.
  constexpr float usual_em = 2048.0F / 2384;
  file.enlargement =
      usual_em * stbtt_ScaleForMappingEmToPixels(&info, 1) / stbtt_ScaleForPixelHeight(&info, 1);
  return std::make_unique<FontFile>(std::move(file));
}

int font_index_at(const std::string& bytes, std::size_t offset) {
  for (int index = 0; offset_of_font(bytes, index) >= 0; ++index) {
    if (static_cast<std::size_t>(offset_of_font(bytes, index)) == offset) return index;
  }
  return 0;
}

}  // namespace war

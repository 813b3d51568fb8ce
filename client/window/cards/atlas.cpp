#include "window/cards/atlas.hpp"

#include "window/cards/picture.hpp"

namespace war {
namespace {

constexpr int atlas_columns = 7;
/// A cell halves this often before a pixel would straddle two cards.
constexpr int mip_levels = 6;
constexpr std::size_t rgb_size = 3;

AtlasCell cell_at(Png page, int index) {
  const int row = index / atlas_columns;
  const Point corner{atlas_cell.x * as_float(index % atlas_columns), atlas_cell.y * as_float(row)};
  return {page, {corner, corner + atlas_cell}};
}

MipLevel packed(const unsigned char* colours, int width, int height) {
  MipLevel level{width, height, std::vector<std::uint16_t>(static_cast<std::size_t>(width) * height)};
  for (std::uint16_t& pixel : level.pixels) {
    pixel =
        static_cast<std::uint16_t>((colours[0] >> 3U) << 11U | (colours[1] >> 2U) << 5U | colours[2] >> 3U);
    colours += rgb_size;
  }
  return level;
}

/// In place: each pixel is written behind those that are still to be read.
void halve(unsigned char* colours, std::size_t width, std::size_t height) {
  unsigned char* out = colours;
  for (std::size_t y = 0; y < height; y += 2) {
    for (std::size_t x = 0; x < width; x += 2) {
      const unsigned char* const upper = colours + (y * width + x) * rgb_size;
      const unsigned char* const lower = upper + width * rgb_size;
      for (std::size_t part = 0; part < rgb_size; ++part) {
        *out++ = static_cast<unsigned char>(
            (upper[part] + upper[part + rgb_size] + lower[part] + lower[part + rgb_size] + 2) / 4);
      }
    }
  }
}

}  // namespace

AtlasCell cell_of(Card card, bool four_colours) {
  if (card == joker) return cell_at(Png::backs, static_cast<int>(card_back_names.size()));
  const std::array pages{four_colours ? Png::clubs_green : Png::clubs,
                         four_colours ? Png::diamonds_blue : Png::diamonds, Png::hearts, Png::spades};
  return cell_at(pages.at(static_cast<std::size_t>(card.suit())),
                 static_cast<int>(card.rank()) - static_cast<int>(Rank::two));
}

AtlasCell cell_of(CardBack back) { return cell_at(Png::backs, static_cast<int>(back)); }

Colour ink_of(Suit suit, bool four_colours) {
  const std::array inks{four_colours ? palette::green_suit : palette::black_suit,
                        four_colours ? palette::blue_suit : palette::red_suit, palette::red_suit,
                        palette::black_suit};
  return inks.at(static_cast<std::size_t>(suit));
}

std::vector<MipLevel> decode_page(Png page) {
  const Picture picture{page, rgb_size};
  std::vector<MipLevel> levels;
  for (int level = 0; level < mip_levels; ++level) {
    if (level > 0) halve(picture.pixels(), levels.back().width, levels.back().height);
    levels.push_back(packed(picture.pixels(), picture.width() >> level, picture.height() >> level));
  }
  return levels;
}

}  // namespace war

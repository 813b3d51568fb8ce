#include "window/lesson/number_card.hpp"

#include <cmath>
#include <numbers>

#include "war/text/words.hpp"

namespace war {
namespace {

void draw_numeral(const Painter& painter, Point centre, Point room, int number) {
  const std::string text = signed_text(number);
  const float scale = std::min(
      {room.x / painter.width_of(text, Face::numeral), room.y / painter.height_of(Face::numeral), 1.2F});
  const Transformed fitted{painter.list(), centre, 0, {scale, scale}};
  painter.text(centre, text, {Face::numeral, number < 0 ? palette::war_red : palette::ink});
}

}  // namespace

void draw_number_card(const Painter& painter, CardTextures& backs, Box box, std::span<const int> numbers,
                      float turned) {
  const Point centre = centre_of(box);
  const Point size = size_of(box);
  const Transformed turning{painter.list(),
                            centre,
                            0,
                            {std::max(std::abs(std::cos(turned * std::numbers::pi_v<float>)), 0.02F), 1}};
  if (turned <= 0.5F) return backs.draw(painter, box, {});
  painter.shadow(box, card_rounding(box), size.x * 0.04F);
  painter.fill(box, palette::white, card_rounding(box));
  painter.outline(grown(box, -size.x * 0.06F), palette::quiet_text, card_rounding(box) * 0.6F,
                  std::max(size.x * 0.015F, 1.0F));
  if (numbers.size() == 1) return draw_numeral(painter, centre, {size.x * 0.76F, size.y * 0.62F}, numbers[0]);
  painter.fill(box_around(centre, {size.x * 0.56F, std::max(size.y * 0.03F, 1.5F)}), palette::ink);
  draw_numeral(painter, centre - Point{0, size.y * 0.22F}, size * 0.42F, numbers[0]);
  draw_numeral(painter, centre + Point{0, size.y * 0.22F}, size * 0.42F, numbers[1]);
}

}  // namespace war

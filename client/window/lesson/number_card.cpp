#include "window/lesson/number_card.hpp"

#include <cmath>
#include <numbers>

#include "war/text/words.hpp"

namespace war {
namespace {

void draw_numeral(const Painter& painter, Point centre, Point room, int number) {
  const std::string text = signed_text(number);
  // One digit is drawn no larger than two, or 9 would look bigger than 10.
  const float width = std::max(painter.width_of(text, Face::huge), painter.width_of("00", Face::huge));
  const float scale = std::min({room.x / width, room.y / painter.height_of(Face::huge), 1.2F});
  const Transformed fitted{painter.list(), centre, 0, {scale, scale}};
  painter.text(centre, text, {Face::huge, number < 0 ? palette::war_red : palette::ink});
}

/// In rows of five, as the worked answers have them.
void draw_pips(const Painter& painter, Point centre, float width, int count) {
  constexpr int row_length = 5;
  const float pitch = width / row_length;
  for (int pip = 0; pip < count; ++pip) {
    const int row = pip / row_length;
    const float across = as_float(pip % row_length) - as_float(std::min(count, row_length) - 1) / 2;
    painter.list().AddCircleFilled(centre + Point{across, 1.2F * (as_float(row) - 0.5F)} * pitch,
                                   pitch * 0.43F, palette::war_red);
  }
}

}  // namespace

void draw_number_card(const Painter& painter, CardTextures& backs, Box box, std::span<const int> numbers,
                      float turned, Pips pips) {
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
  if (pips == Pips::to_count) {
    draw_pips(painter, centre + Point{0, size.y * 0.25F}, size.x * 0.82F, numbers[0]);
    return draw_numeral(painter, centre - Point{0, size.y * 0.17F}, {size.x * 0.76F, size.y * 0.52F},
                        numbers[0]);
  }
  if (numbers.size() == 1) return draw_numeral(painter, centre, {size.x * 0.76F, size.y * 0.62F}, numbers[0]);
  painter.fill(box_around(centre, {size.x * 0.56F, std::max(size.y * 0.03F, 1.5F)}), palette::ink);
  draw_numeral(painter, centre - Point{0, size.y * 0.22F}, size * 0.42F, numbers[0]);
  draw_numeral(painter, centre + Point{0, size.y * 0.22F}, size * 0.42F, numbers[1]);
}

}  // namespace war

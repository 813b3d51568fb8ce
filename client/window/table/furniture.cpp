#include "window/table/furniture.hpp"

#include "war/text/words.hpp"

namespace war {
namespace {

void draw_empty_place(const Painter& painter, Box box, float unit) {
  painter.fill(box, faded(palette::black, 0.16F), card_rounding(box));
  painter.outline(box, faded(palette::white, 0.3F), card_rounding(box), 1.5F * unit);
}

Point layer_step(Box pile) { return Point{0.6F, 1} * std::max(size_of(pile).x * 0.01F, 0.8F); }
int layers_of(int cards) { return std::clamp((cards + 4) / 7, 0, 6); }

}  // namespace

void draw_felt(const Painter& painter, Box area, Felt felt, float unit) {
  constexpr int columns = 12;
  constexpr int rows = 8;
  const ImVec4 lit = ImGui::ColorConvertU32ToFloat4(palette::felts.at(static_cast<std::size_t>(felt)));
  const auto corner = [&](int column, int row) {
    return area.low +
           Point{size_of(area).x * as_float(column) / columns, size_of(area).y * as_float(row) / rows};
  };
  const auto shade = [&](int column, int row) {
    const Point off{2 * as_float(column) / columns - 1, 2 * as_float(row) / rows - 1};
    const float light = 1 - 0.23F * (off.x * off.x + off.y * off.y);
    return ImGui::ColorConvertFloat4ToU32({lit.x * light, lit.y * light, lit.z * light, 1});
  };
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      painter.list().AddRectFilledMultiColor(corner(column, row), corner(column + 1, row + 1),
                                             shade(column, row), shade(column + 1, row),
                                             shade(column + 1, row + 1), shade(column, row + 1));
    }
  }
  painter.outline(grown(area, -5 * unit), faded(palette::pale_gold, 0.16F), 12 * unit, 1.5F * unit);
}

void draw_stack(const Painter& painter, CardTextures& backs, Box box, int cards, float unit) {
  if (cards <= 0) return draw_empty_place(painter, box, unit);
  const float rounding = card_rounding(box);
  const Point step = layer_step(box);
  const int layers = layers_of(cards);
  painter.shadow({box.low, box.high + step * as_float(layers)}, rounding, size_of(box).x * 0.04F);
  for (int layer = layers; layer > 0; --layer)
    painter.fill(moved(box, step * as_float(layer)),
                 layer % 2 == 0 ? palette::card_edge : palette::between_cards, rounding);
  backs.draw(painter, box, {});
}

void draw_trunk(const Painter& painter, Box place) {
  const float width = size_of(place).x;
  const Box box = box_around(centre_of(place), {width * 1.06F, width * 0.9F});
  const float lid = box.low.y + width * 0.34F;
  painter.shadow(box, width * 0.1F, width * 0.06F);
  painter.fill({{box.low.x, lid - width * 0.1F}, box.high}, palette::wood, width * 0.06F);
  painter.list().AddRectFilled(box.low, {box.high.x, lid}, palette::pale_wood, width * 0.28F,
                               ImDrawFlags_RoundCornersTop);
  for (const float side : {-0.3F, 0.3F}) {
    painter.fill(
        box_around({centre_of(box).x + side * width, centre_of(box).y}, {width * 0.09F, size_of(box).y}),
        palette::brass);
  }
  painter.list().AddLine({box.low.x, lid}, {box.high.x, lid}, palette::dark_wood, width * 0.04F);
  painter.fill(box_around({centre_of(box).x, lid + width * 0.03F}, {width * 0.2F, width * 0.24F}),
               palette::gold, width * 0.04F);
  painter.list().AddCircleFilled({centre_of(box).x, lid + width * 0.04F}, width * 0.04F, palette::ink);
}

void draw_glow(const Painter& painter, Box box, int cards, float unit) {
  const Box around{box.low, box.high + layer_step(box) * as_float(layers_of(cards))};
  for (const float reach : {8.0F, 6.0F, 4.0F})
    painter.fill(grown(around, reach * unit), faded(palette::gold, reach > 4 ? 0.2F : 1),
                 card_rounding(box) + reach * unit);
}

float draw_plate_emblem(const Painter& painter, Box plate, Emblem emblem) {
  const float height = size_of(plate).y;
  draw_emblem(painter, {plate.low.x + 0.48F * height, centre_of(plate).y}, 0.52F * height, emblem);
  return plate.low.x + 1.12F * height;
}

void draw_value(const Painter& painter, Box card, Card face, const Settings& settings, float unit) {
  const int value = value_of(face, settings);
  const Point size = size_of(card);
  if ((face.rank() <= Rank::ten && value > 0) || size.x < 30 * unit) return;
  painter.chip(card.low + Point{size.x * 0.36F, size.y * 0.86F}, signed_text(value),
               {.face = size.x > 90 * unit   ? Face::display
                        : size.x > 50 * unit ? Face::label
                                             : Face::caption},
               palette::neutral);
}

void draw_winners_frame(const Painter& painter, Box card, float unit) {
  painter.outline(grown(card, 1.8F * unit), palette::gold, card_rounding(card) + 2 * unit, 4 * unit);
}

void draw_star_badge(const Painter& painter, Point centre, float unit) {
  painter.list().AddCircleFilled(centre, 13 * unit, palette::gold);
  painter.star(centre, 10 * unit, palette::ink);
}

}  // namespace war

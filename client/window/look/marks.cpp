#include "window/look/marks.hpp"

#include "window/imgui/compat.hpp"

namespace war {
namespace {

void paint_tick(const Painter& painter, Point centre, float radius, Colour colour) {
  for (const Point corner : {Point{-0.46F, 0.04F}, Point{-0.14F, 0.36F}, Point{0.48F, -0.34F}})
    painter.list().PathLineTo(centre + corner * radius);
  compat::stroke_path(painter.list(), colour, radius * 0.24F);
}

}  // namespace

Box paint_gold(const Painter& painter, Box box, float unit, bool is_lit) {
  const float rounding = rounding_of(radius::medium, unit);
  painter.fill(box, palette::deep_gold, rounding);
  box.high.y -= 3 * unit;
  painter.fill(box, is_lit ? palette::pale_gold : palette::gold, rounding);
  return box;
}

void paint_chosen(const Painter& painter, Box box, float rounding) {
  painter.fill(box, palette::paper_green, rounding);
  paint_chosen_edge(painter, box, rounding);
}

void paint_chosen_edge(const Painter& painter, Box box, float rounding) {
  const float thickness = std::round(painter.height_of(Face::body) * 0.15F);
  painter.outline(grown(box, 1 - thickness / 2), palette::chosen, rounding, thickness);
}

void paint_tick_badge(const Painter& painter, Point centre, float radius) {
  painter.list().AddCircleFilled(centre, radius * 1.2F, palette::chosen);
  painter.list().AddCircleFilled(centre, radius * 1.04F, palette::white);
  paint_tick(painter, centre, radius, palette::chosen);
}

void paint_tick_box(const Painter& painter, Box box, bool is_ticked) {
  const float side = size_of(box).x;
  painter.fill(box, is_ticked ? palette::chosen : palette::quiet_ink, side * 0.24F);
  if (is_ticked) return paint_tick(painter, centre_of(box), side * 0.56F, palette::white);
  painter.fill(grown(box, -side * 0.07F), palette::white, side * 0.18F);
}

}  // namespace war

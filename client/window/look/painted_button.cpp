#include "window/look/painted_button.hpp"

#include "window/look/marks.hpp"

namespace war {

void button_in(const Widgets& widgets, Box box, const Control& control, Ground ground) {
  widgets.area(control, box);
  const bool is_hovered = control.enabled && is_lit(widgets);
  paint_button(widgets.painter(), box, control, ground, widgets.sizing().table_scale, is_hovered);
}

void paint_button(const Painter& painter, Box box, const Control& control, Ground ground, float unit,
                  bool is_hovered) {
  const Fading unavailable{painter.list(), control.enabled ? 1 : 0.5F};
  const float rounding = rounding_of(radius::medium, unit);
  if (control.stands_out) {
    box = paint_gold(painter, box, unit, is_hovered);
  } else if (ground == Ground::paper) {
    painter.fill(box, palette::paper_line, rounding);
    painter.fill(grown(box, -1.5F * unit), is_hovered ? palette::paper_shade : palette::paper,
                 rounding - unit);
  } else {
    painter.fill(box, is_hovered ? palette::hovered : palette::control, rounding);
    if (control.on) painter.outline(box, palette::quiet_text, rounding, unit);
  }
  const Point margin{5 * unit, 0};
  painter.lines({box.low + margin, box.high - margin}, control.name,
                {control.stands_out && painter.fits(control.name, Face::label, size_of(box).x - 2 * margin.x)
                     ? Face::label
                     : Face::caption,
                 control.stands_out || ground == Ground::paper ? palette::ink : palette::text});
}

float width_of_button(const Widgets& widgets, const Control& control) {
  return widgets.painter().width_of(control.name, control.stands_out ? Face::label : Face::caption) +
         28 * widgets.sizing().table_scale;
}

}  // namespace war

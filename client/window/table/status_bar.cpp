#include "window/table/status_bar.hpp"

#include "window/look/painted_button.hpp"

namespace war {

float height_of_status_bar(const Sizing& sizing) {
  return std::max(sizing.target + 6, 42 * sizing.table_scale);
}

void draw_status_bar(const Widgets& widgets, Box area, const Phrase& words, bool calls,
                     std::span<const Control> buttons) {
  const Painter painter = widgets.painter();
  const float unit = widgets.sizing().table_scale;
  const float height = std::max(widgets.sizing().target, size_of(area).y - 10 * unit);
  painter.fill(area, palette::well);
  float right = area.high.x - 2 * unit;
  for (std::size_t place = buttons.size(); place-- > 0;) {
    const float width = std::min(width_of_button(widgets, buttons[place]), size_of(area).x * 0.3F);
    right -= width + 4 * unit;
    button_in(widgets, box_around({right + width / 2, centre_of(area).y}, {width, height}), buttons[place]);
  }
  const Box room{{area.low.x + 12 * unit, area.low.y}, {right - 6 * unit, area.high.y}};
  painter.lines(room, words,
                {painter.fits(words, Face::label, size_of(room).x) ? Face::label : Face::caption,
                 calls ? palette::gold : palette::text, Align::left});
}

}  // namespace war

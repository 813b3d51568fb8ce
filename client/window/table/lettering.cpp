#include "window/table/lettering.hpp"

namespace war {

void button_in(const Widgets& widgets, Box box, const Control& control) {
  ImGui::SetCursorScreenPos(box.low);
  const Scope font = widgets.in_face(control.stands_out ? Face::label : Face::caption);
  const Scope padding = with_style(ImGuiStyleVar_FramePadding, {});
  widgets.button(control, size_of(box));
}

void draw_lines(const Painter& painter, Box box, const std::string& words, TextStyle style) {
  style.widest = size_of(box).x;
  const float line = painter.height_of(style.face) * 1.05F;
  auto lines = painter.lines_of(words, style.face, style.widest);
  if (line * as_float(lines.size()) > size_of(box).y) lines = {words};
  Point at{style.align == Align::left ? box.low.x : centre_of(box).x,
           centre_of(box).y - line * as_float(lines.size() - 1) / 2};
  for (const std::string& text : lines) {
    painter.text(at, text, style);
    at.y += line;
  }
}

}  // namespace war

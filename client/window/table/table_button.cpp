#include "window/table/table_button.hpp"

namespace war {

void button_in(const Widgets& widgets, Box box, const Control& control, Face face) {
  ImGui::SetCursorScreenPos(box.low);
  const Scope font = widgets.in_face(control.stands_out ? Face::label : face);
  const Scope padding = with_style(ImGuiStyleVar_FramePadding, {});
  widgets.button(control, size_of(box));
}

}  // namespace war

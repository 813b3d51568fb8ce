#include "window/panels/bar_buttons.hpp"

namespace war {

void draw_globe_button(const Widgets& widgets, Point size) {
  widgets.area(widgets.control("language", tr("Language"), {Action::language}),
               {point_of(ImGui::GetCursorScreenPos()), point_of(ImGui::GetCursorScreenPos()) + size});
  widgets.painter().globe(centre_of(last_item_box()), em(0.58F), palette::text);
  if (ImGui::IsItemHovered()) widgets.tooltip(tr("Language"));
}

void draw_speaker_button(const Widgets& widgets, Point size) {
  widgets.blank_button(widgets.control("say-again", tr("Say it again"), {Action::say_again}), size);
  const Painter painter = widgets.painter();
  const Point mouth = centre_of(last_item_box()) - Point{em(0.05F), 0};
  const auto at = [&](float across, float down) { return mouth + Point{across, down} * em(); };
  painter.fill({at(-0.62F, -0.22F), at(-0.3F, 0.22F)}, palette::gold);
  painter.list().AddTriangleFilled(at(-0.62F, 0), at(0, -0.55F), at(0, 0.55F), palette::gold);
  for (const float radius : {0.35F, 0.65F}) {
    painter.list().PathArcTo(mouth, em(radius), -0.8F, 0.8F);
    compat::stroke_path(painter.list(), palette::gold, em(0.11F));
  }
  if (ImGui::IsItemHovered()) widgets.tooltip(tr("Say it again"));
}

}  // namespace war

// A month of days, each with a mark for how it went.
#include "window/dialogs/form_parts.hpp"

namespace war {
namespace {

void draw_day(const Widgets& widgets, const Control& day, Point size) {
  widgets.blank_button(day, size);
  const Painter painter = widgets.painter();
  const Box box = last_item_box();
  if (!day.on && day.stands_out)
    painter.outline(box, palette::ink, ImGui::GetStyle().FrameRounding, em(0.1F));
  const auto how = static_cast<DayMark>(day.number);
  const Point number = centre_of(box) - Point{0, how != DayMark::none ? em(0.5F) : 0};
  const Point mark = centre_of(box) + Point{0, em(0.52F)};
  painter.text(number, day.name, {day.stands_out ? Face::bold : Face::body, ink_of(day)});
  if (how == DayMark::played) painter.list().AddCircleFilled(mark, em(0.2F), palette::quiet_ink);
  if (how == DayMark::won) painter.text(mark, "✓", {Face::bold, palette::good});
  if (how == DayMark::par) painter.star(mark, em(0.56F), palette::deep_gold);
}

}  // namespace

void draw_calendar(const Widgets& widgets, const Controls& calendar) {
  const int columns = static_cast<int>(calendar.notes.size());
  const float gap = em(0.12F);
  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {gap, gap});
  const Point cell{std::floor((ImGui::GetContentRegionAvail().x + gap) / as_float(columns) - gap),
                   std::max(em(2.4F), widgets.sizing().target)};
  int place = 0;
  const auto step = [&] {
    if (place++ % columns > 0) ImGui::SameLine();
  };
  for (const Phrase& weekday : calendar.notes) {
    step();
    widgets.painter().text(centre_of(reserve({cell.x, em(1.1F)})), weekday,
                           {.colour = palette::quiet_ink, .widest = cell.x});
  }
  for (int blank = 0; blank < calendar.range.first; ++blank) {
    step();
    ImGui::Dummy(cell);
  }
  for (const Control& day : calendar.items) {
    step();
    draw_day(widgets, day, cell);
  }
}

}  // namespace war

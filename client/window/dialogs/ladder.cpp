// The ladder's opponents on a staircase, with the player on the step that they have reached.
#include "window/dialogs/form_parts.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

Colour colour_of_step(const Control& step) {
  if (step.on) return palette::chosen;
  return step.stands_out ? palette::paper_gold : palette::paper_shade;
}

void draw_padlock(const Painter& painter, Point centre, float radius) {
  painter.list().AddCircleFilled(centre, radius, palette::quiet_ink);
  painter.list().AddCircle(centre - Point{0, radius * 0.22F}, radius * 0.3F, palette::white, 0,
                           radius * 0.14F);
  painter.fill(box_around(centre + Point{0, radius * 0.2F}, Point{1, 0.7F} * radius), palette::white,
               radius * 0.12F);
}

/// One who is out of reach has a padlock, and one who has been beaten has lost a cup.
void draw_opponent(const Painter& painter, Box box, const Control& step) {
  draw_portrait(painter, box, step.emblem.value(), step.stands_out ? Mood::worried : Mood::calm);
  const float radius = size_of(box).x / 2;
  if (!step.enabled) {
    painter.list().AddCircleFilled(centre_of(box), radius + 1, faded(palette::paper, 0.3F));
    draw_padlock(painter, box.high - Point{radius, radius} * 0.3F, radius * 0.36F);
  }
  if (step.stands_out) draw_cup(painter, box.high - Point{radius, radius} * 0.25F, radius * 0.4F);
}

/// The steps rise from left to right, and each opponent stands on their own.
void draw_staircase(const Widgets& widgets, const Controls& ladder) {
  const Box area = reserve({0, std::clamp(ImGui::GetIO().DisplaySize.y - em(18.5F), em(12), em(23))});
  const Point after = point_of(ImGui::GetCursorScreenPos());
  const Painter painter = widgets.painter();
  const float count = as_float(ladder.items.size());
  const float width = size_of(area).x / count;
  const float face = std::min(width * 0.74F, size_of(area).y * 0.24F);
  const float lowest = em(5.6F);
  const float rise = (size_of(area).y - lowest - face - em(0.8F)) / (count - 1);
  for (float place = 0; const Control& step : ladder.items) {
    const Box block{{area.low.x + width * place + 2, area.high.y - lowest - rise * place},
                    {area.low.x + width * (place + 1) - 2, area.high.y}};
    const Box portrait = box_around({centre_of(block).x, block.low.y - face / 2 - em(0.15F)}, {face, face});
    ImGui::SetCursorScreenPos(block.low);
    widgets.blank_button(step, size_of(block));
    if (ImGui::IsItemHovered()) widgets.tooltip(dotted({step.detail, step.aside}));
    painter.fill(grown(block, -1), faded(colour_of_step(step), ImGui::IsItemHovered() ? 0.75F : 1),
                 em(radius::medium));
    draw_opponent(painter, portrait, step);
    const Colour ink = step.on ? palette::text : step.enabled ? palette::ink : palette::quiet_ink;
    const float widest = size_of(block).x - em(0.4F);
    const Point top{centre_of(block).x, block.low.y};
    painter.text(top + Point{0, em(1.05F)}, step.cells.at(0), {Face::bold, ink, Align::centre, widest});
    painter.text(top + Point{0, em(2.15F)}, step.cells.at(1), {Face::body, ink, Align::centre, widest});
    const Point foot{top.x, block.high.y - em(1.45F)};
    if (step.on && ladder.climber) {
      draw_portrait(painter, box_around(foot, {em(2.4F), em(2.4F)}), *ladder.climber, Mood::glad);
    } else {
      painter.text(foot, step.stands_out ? "✓" : grouped(static_cast<int>(place) + 1), {Face::heading, ink});
    }
    ++place;
  }
  ImGui::SetCursorScreenPos(after);
  ImGui::Dummy({});
}

/// On a narrow screen the top comes first, and each rung is set further in than the one below.
void draw_rungs(const Widgets& widgets, const Controls& ladder) {
  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {0, em(0.2F)});
  const Painter painter = widgets.painter();
  const float room = ImGui::GetContentRegionAvail().x;
  const float height = std::max(widgets.sizing().target, em(2.6F));
  for (std::size_t place = ladder.items.size(); place-- > 0;) {
    const Control& step = ladder.items[place];
    const float indent = room * 0.045F * as_float(place);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + indent);
    widgets.blank_button(step, {room - indent, height});
    const Box rung = last_item_box();
    painter.fill(grown(rung, -1), colour_of_step(step), em(radius::medium));
    draw_opponent(painter, box_around(rung.low + Point{0.6F, 0.5F} * height, Point{0.86F, 0.86F} * height),
                  step);
    const Colour ink = step.on ? palette::text : step.enabled ? palette::ink : palette::quiet_ink;
    const Point left{rung.low.x + 1.2F * height, centre_of(rung).y};
    const float widest = rung.high.x - left.x - (step.on ? height : em(0.3F));
    painter.text(left - Point{0, em(0.55F)}, step.name, {Face::bold, ink, Align::left, widest});
    painter.text(left + Point{0, em(0.55F)}, step.aside, {Face::body, ink, Align::left, widest});
    if (step.on && ladder.climber)
      draw_portrait(painter, box_around(rung.high - Point{0.55F, 0.5F} * height, Point{0.8F, 0.8F} * height),
                    *ladder.climber, Mood::glad);
  }
}

}  // namespace

void draw_ladder(const Widgets& widgets, const Controls& ladder) {
  if (is_wide()) return draw_staircase(widgets, ladder);
  draw_rungs(widgets, ladder);
}

}  // namespace war

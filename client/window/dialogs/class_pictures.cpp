// A live class: the pupils at a glance, and the pile that they fight for.
#include "window/dialogs/form_parts.hpp"
#include "window/table/furniture.hpp"

namespace war {
namespace {

void draw_desk(const Painter& painter, Box box, const Control& pupil) {
  const float rounding = ImGui::GetStyle().FrameRounding;
  const bool is_here = pupil.aside.empty();
  if (pupil.stands_out || pupil.on || !is_here)
    painter.fill(box,
                 pupil.stands_out ? palette::war_red
                 : pupil.on       ? palette::paper_green
                                  : palette::paper_shade,
                 rounding);
  const float radius = std::min(size_of(box).y * 0.36F, em(1.05F));
  const float middle = centre_of(box).y - em(0.15F);
  draw_emblem(painter, {box.low.x + radius + em(0.25F), middle}, radius, pupil.emblem.value());
  const float left = box.low.x + 2 * radius + em(0.5F);
  const float widest = box.high.x - left - em(0.2F);
  const Colour ink = pupil.stands_out ? palette::text : is_here ? palette::ink : palette::quiet_ink;
  painter.text({left, middle - em(0.52F)}, pupil.name,
               {is_here ? Face::bold : Face::body, ink, Align::left, widest});
  painter.text({left, middle + em(0.52F)}, pupil.detail, {Face::body, ink, Align::left, widest});
  const Box bar{{box.low.x + rounding, box.high.y - em(0.32F)},
                {box.high.x - rounding, box.high.y - em(0.1F)}};
  if (pupil.number > 0)
    painter.fill({bar.low, {between(bar.low, bar.high, as_float(pupil.number) / 100).x, bar.high.y}},
                 palette::gold, em(radius::small));
}

void draw_side(const Painter& painter, CardTextures& cards, Box place, const Phrase& name, int count) {
  const float lines = painter.height_of(Face::display) + painter.height_of(Face::huge) + em();
  const float height = std::max(std::min(size_of(place).y - lines, size_of(place).x), em(2));
  const Point centre{centre_of(place).x,
                     place.low.y + painter.height_of(Face::display) + em(0.4F) + height / 2};
  const float widest = size_of(place).x - em(0.8F);
  painter.text({centre.x, place.low.y + painter.height_of(Face::display) / 2}, name,
               {.face = widest > em(7) ? Face::display : Face::subtitle, .widest = widest});
  draw_stack(painter, cards, box_around(centre, atlas_cell * (height * 0.92F / atlas_cell.y)), count,
             em() / body_text_size);
  painter.text({centre.x, centre.y + height / 2 + em(0.6F) + painter.height_of(Face::huge) / 2},
               std::to_string(count), {.face = Face::huge, .widest = size_of(place).x});
}

}  // namespace

void draw_desks(const Widgets& widgets, std::span<const Control> items, float height) {
  const Scope padding = with_style(ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.3F)});
  const float gap = em(0.25F);
  const int columns = std::max(static_cast<int>((ImGui::GetContentRegionAvail().x - em(1)) / em(10.5F)), 1);
  const int rows = std::max((static_cast<int>(items.size()) + columns - 1) / columns, 1);
  const float pitch =
      std::max(std::clamp(std::floor((height - em(0.8F)) / as_float(rows)), em(2.8F), em(3.8F)),
               widgets.sizing().target + gap);
  const Scope scrolling = scrolling_list("desks", {0, std::min(height, pitch * as_float(rows) + em(0.8F))});
  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {gap, gap});
  const Point tile{std::max((ImGui::GetContentRegionAvail().x + gap) / as_float(columns) - gap, 1.0F),
                   pitch - gap};
  for (int place = 0; const Control& item : items) {
    if (place++ % columns > 0) ImGui::SameLine();
    widgets.blank_button(item, tile);
    // Inside its edge, which shows the pointer and the keys' focus.
    if (ImGui::IsItemVisible()) draw_desk(widgets.painter(), grown(last_item_box(), -1), item);
  }
}

void draw_picture(const Widgets& widgets, CardTextures& cards, const PileFight& fight) {
  const float room = ImGui::GetContentRegionAvail().x;
  const Box area = reserve({0, std::min(ImGui::GetIO().DisplaySize.y * 0.58F, room * 0.75F)});
  const Painter painter = widgets.painter();
  const Box rope{{area.low.x, area.high.y - em(1.6F)}, area.high};
  const std::array names{tr("The class"), tr("The pile"), tr_as("name", "Computer")};
  const std::array counts{fight.ours, fight.left, fight.computers};
  for (std::size_t side = 0; side < names.size(); ++side) {
    const float left = area.low.x + room * as_float(side) / 3;
    draw_side(painter, cards, {{left, area.low.y}, {left + room / 3, rope.low.y}}, names.at(side),
              counts.at(side));
  }
  // Each side fills it from their own end, and whoever passes the middle has won.
  const float card = room / as_float(std::max(fight.ours + fight.left + fight.computers, 1));
  painter.fill(rope, palette::paper_shade);
  painter.fill({rope.low, {rope.low.x + card * as_float(fight.ours), rope.high.y}}, palette::chosen);
  painter.fill({{rope.high.x - card * as_float(fight.computers), rope.low.y}, rope.high}, palette::war_red);
  painter.fill(box_around(centre_of(rope), {em(0.2F), size_of(rope).y}), palette::ink);
}

}  // namespace war

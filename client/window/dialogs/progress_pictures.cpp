// A pupil's path of levels, and a map of facts.
#include "window/dialogs/form_parts.hpp"

#include <numbers>

#include "window/imgui/compat.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

/// Both how full it is and its mark tell how far the fact has come: the colour only repeats them.
void draw_chip(const Painter& painter, Box box, const FactChip& chip, bool is_small) {
  const auto kind = static_cast<std::size_t>(chip.mastery);
  const float share = std::array{0.0F, 1.0F, 0.3F, 0.7F, 1.0F}.at(kind);
  const float rounding = em(0.2F);
  const Colour ink = chip.mastery == Mastery::missed ? palette::text : palette::ink;
  painter.fill(box, palette::white, rounding);
  if (share > 0)
    painter.fill({{box.low.x, between(box.high, box.low, share).y}, box.high},
                 chip.mastery == Mastery::missed ? palette::war_red : palette::handle, rounding);
  painter.outline(box, palette::paper_line, rounding, 1);
  const std::string mark = std::array{"", "✗", "", "", "✓"}.at(kind);
  if (is_small) return painter.text(centre_of(box), mark, {Face::caption, ink});
  const std::string count = chip.missed_by > 0 ? "(" + std::to_string(chip.missed_by) + ")" : "";
  painter.text(centre_of(box), joined({mark, chip.text, count}, " "),
               {.colour = ink, .widest = size_of(box).x - em(0.3F)});
}

void draw_step(const Painter& painter, Point centre, float radius, const PathStep& step) {
  painter.list().AddCircleFilled(centre, radius, step.has_cup ? palette::good : palette::paper_shade);
  if (step.has_cup) return draw_cup(painter, centre, radius * 0.72F);
  if (step.share > 0) {
    constexpr float turn = 2 * std::numbers::pi_v<float>;
    painter.list().PathArcTo(centre, radius * 0.92F, -turn / 4, turn * (step.share - 0.25F));
    compat::stroke_path(painter.list(), palette::chosen, radius * 0.16F);
  }
  painter.text(centre, step.sign, {.face = Face::caption, .widest = radius * 1.9F});
}

}  // namespace

void draw_picture(const Widgets& widgets, const FactMap& map) {
  const Painter painter = widgets.painter();
  float least = em(1.15F);
  for (const FactChip& chip : map.facts) {
    const float mark = em(chip.missed_by > 0 ? 3.0F : 1.5F);
    if (!map.is_small) least = std::max(least, painter.width_of(chip.text, Face::body) + mark);
  }
  const float room = ImGui::GetContentRegionAvail().x;
  const int columns = std::max(static_cast<int>(room / least), 1);
  const Point pitch{room / as_float(columns), em(map.is_small ? 1.15F : 1.55F)};
  const int rows = (static_cast<int>(map.facts.size()) + columns - 1) / columns;
  const Box area = reserve({0, pitch.y * as_float(rows)});
  for (int place = 0; const FactChip& chip : map.facts) {
    const int row = place / columns;
    const Point corner = area.low + Point{pitch.x * as_float(place++ % columns), pitch.y * as_float(row)};
    draw_chip(painter, grown({corner, corner + pitch}, -em(0.07F)), chip, map.is_small);
  }
}

void draw_picture(const Widgets& widgets, const LevelPath& path) {
  const float room = ImGui::GetContentRegionAvail().x;
  const int count = static_cast<int>(path.steps.size());
  const int rows =
      std::max(static_cast<int>(std::ceil(as_float(count) * em(2.3F) / std::max(room, em(2.3F)))), 1);
  const int columns = (count + rows - 1) / rows;
  const Point pitch{room / as_float(columns), em(2.3F)};
  const Box area = reserve({0, pitch.y * as_float(rows) + em(2.4F)});
  // It winds back and forth.
  const auto centre_for = [&](int step) {
    const int row = step / columns;
    const int column = row % 2 == 0 ? step % columns : columns - 1 - step % columns;
    return area.low + Point{pitch.x * (as_float(column) + 0.5F), pitch.y * (as_float(row) + 0.5F)};
  };
  const Painter painter = widgets.painter();
  const float radius = std::min(em(0.98F), pitch.x * 0.46F);
  for (int step = 1; step < count; ++step)
    painter.list().AddLine(centre_for(step - 1), centre_for(step), palette::paper_line, em(0.3F));
  std::optional<int> pointed_at;
  for (int step = 0; step < count; ++step) {
    draw_step(painter, centre_for(step), radius, path.steps[step]);
    if (is_pointed_at(box_around(centre_for(step), pitch))) pointed_at = step;
  }
  if (path.here) {
    const Point centre = centre_for(static_cast<int>(*path.here));
    painter.list().AddCircleFilled(centre, radius * 1.14F, palette::chosen);
    draw_emblem(painter, centre, radius * 1.04F, path.emblem);
  }
  // The pupil's own level is always named, so that no other can be taken for it.
  const Point caption{centre_of(area).x, area.high.y - em(1.7F)};
  if (path.here)
    painter.text(caption, path.steps.at(*path.here).title, {Face::bold, palette::ink, Align::centre, room});
  if (!pointed_at || std::cmp_equal(*pointed_at, path.here.value_or(count))) return;
  painter.list().AddCircle(centre_for(*pointed_at), radius * 1.1F, palette::ink);
  painter.text(caption + Point{0, em(1.1F)}, path.steps.at(*pointed_at).title,
               {Face::body, palette::quiet_ink, Align::centre, room});
}

}  // namespace war

// The ways to choose one thing of several: by its word, its page, its picture or its colour.
#include "window/dialogs/form_parts.hpp"
#include "window/look/marks.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

/// Calls `draw` for each item's cell, after its button has been made. The cells are all of one size.
void in_cells(const Widgets& widgets, std::span<const Control> items, int columns, Point cell,
              const std::function<void(const Control&, Box)>& draw) {
  float bottom = 0;
  ImGui::BeginGroup();
  {
    const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {});
    for (int place = 0; const Control& item : items) {
      if (place++ % columns > 0) ImGui::SameLine();
      widgets.bare_button(item, cell);
      bottom = last_item_box().high.y;
      draw(item, last_item_box());
    }
  }
  ImGui::EndGroup();
  // In a second column, ImGui would add the room above the text of the first.
  ImGui::SetCursorScreenPos({ImGui::GetCursorScreenPos().x, bottom});
  ImGui::Dummy({});
}

/// As many as fit, spread evenly over the rows that they need.
int columns_for(std::size_t count, float least_width) {
  const int all = static_cast<int>(count);
  const int most = std::clamp(static_cast<int>(ImGui::GetContentRegionAvail().x / least_width), 1, all);
  const int rows = (all + most - 1) / most;
  return (all + rows - 1) / rows;
}

Point cell_for(int columns) {
  return {std::max(std::floor(ImGui::GetContentRegionAvail().x / as_float(columns)), 1.0F), row_height()};
}

/// Words may be drawn this much narrower than they would like.
float least_width_for(const Widgets& widgets, std::span<const Control> items) {
  float widest = 0;
  for (const Control& item : items)
    widest = std::max(widest, widgets.painter().least_width_of(item.name, Face::bold));
  return std::max(widest * 0.85F + em(0.6F), widgets.sizing().target);
}

void mark_picture(const Widgets& widgets, const Control& item, Box cell) {
  const Box box = grown(cell, -1);
  if (item.on) return paint_chosen(widgets.painter(), box, em(radius::medium));
  if (is_lit(widgets)) widgets.painter().fill(box, palette::paper_shade, em(radius::medium));
}

void tick_picture(const Widgets& widgets, const Control& item, Box cell) {
  if (item.on)
    paint_tick_badge(widgets.painter(), {cell.high.x - em(0.5F), cell.low.y + em(0.5F)}, em(0.42F));
}

void paint_swatch(const Painter& painter, CardTextures& cards, Box box, const Swatch& swatch) {
  if (const auto* const back = std::get_if<CardBack>(&swatch))
    return cards.draw_cell(painter, box_around(centre_of(box), atlas_cell * (size_of(box).y / atlas_cell.y)),
                           cell_of(*back));
  const auto* const felt = std::get_if<Felt>(&swatch);
  painter.fill(
      box,
      felt != nullptr ? palette::felts.at(static_cast<std::size_t>(*felt)) : colour_of(std::get<Hue>(swatch)),
      em(radius::medium) * 0.7F);
}

}  // namespace

void draw_segments(const Widgets& widgets, std::span<const Control> items) {
  const Painter painter = widgets.painter();
  const int columns = columns_for(items.size(), least_width_for(widgets, items));
  const int rows = (static_cast<int>(items.size()) + columns - 1) / columns;
  const Point cell = cell_for(columns);
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float rounding = em(radius::medium);
  painter.fill({corner, corner + Point{cell.x * as_float(columns), cell.y * as_float(rows)}},
               palette::paper_shade, rounding);
  in_cells(widgets, items, columns, cell, [&](const Control& item, Box box) {
    if (item.on || is_lit(widgets))
      painter.fill(grown(box, -em(0.12F)), item.on ? palette::chosen : palette::white, rounding * 0.85F);
    const Point margin{em(0.4F), em(0.1F)};
    painter.lines({box.low + margin, box.high - margin}, item.name,
                  {Face::bold, item.on ? palette::text : ink_of(item)});
  });
}

void draw_tabs(const Widgets& widgets, std::span<const Control> items) {
  const Painter painter = widgets.painter();
  const int columns = columns_for(items.size(), least_width_for(widgets, items));
  in_cells(widgets, items, columns, cell_for(columns), [&](const Control& item, Box box) {
    if (is_lit(widgets)) painter.fill(box, palette::paper_shade, em(radius::small));
    const float thickness = std::round(em(item.on ? 0.2F : 0.06F));
    painter.fill({{box.low.x, box.high.y - thickness}, box.high},
                 item.on ? palette::chosen : palette::paper_line);
    painter.text(centre_of(box), item.name,
                 {Face::bold, item.on ? palette::chosen : palette::quiet_ink, Align::centre,
                  size_of(box).x - em(0.4F)});
  });
}

void draw_seats(const Widgets& widgets, std::span<const Control> items) {
  const Painter painter = widgets.painter();
  const float height = row_height();
  const float gap = em(0.35F);
  const float room = ImGui::GetContentRegionAvail().x;
  const auto natural_width = [&](const Control& item) {
    return height + std::min(painter.width_of(item.name, Face::bold), em(8)) + em(0.9F);
  };
  float all = 0;
  for (const Control& item : items) all += natural_width(item);
  // Where they would be too narrow, two share a row.
  const std::size_t columns = all * (widgets.sizing().compact ? 0.88F : 0.7F) > room ? 2 : items.size();
  const float share = std::min((room - gap * as_float(columns - 1)) / all, 1.0F);
  const bool are_even = columns < items.size();
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, height / 2);
  for (std::size_t place = 0; const Control& item : items) {
    if (place++ % columns > 0) ImGui::SameLine(0, gap);
    widgets.blank_button(item,
                         {std::floor(are_even ? (room - gap) / 2 : natural_width(item) * share), height});
    const Box box = last_item_box();
    const Point centre = box.low + Point{height, height} * 0.5F;
    if (item.emblem) {
      draw_portrait(painter, box_around(centre, Point{height, height} * 0.82F), *item.emblem);
    } else {
      for (const Point stroke : {Point{0.7F, 0.12F}, Point{0.12F, 0.7F}})
        painter.fill(box_around(centre + Point{em(0.15F), 0}, stroke * em()), palette::ink);
    }
    painter.lines({box.low + Point{height + em(0.1F), 0}, box.high - Point{em(0.4F), 0}}, item.name,
                  {.face = Face::bold, .align = Align::left});
  }
  ImGui::PopStyleVar();
}

void draw_pictures(const Widgets& widgets, std::span<const Control> items) {
  // A few share one row, which is as high as the controls beside it.
  const bool are_few = items.size() < 8;
  const int columns = columns_for(items.size(), are_few ? widgets.sizing().target * 0.9F + 1 : em(3.1F));
  Point cell = cell_for(columns);
  if (!are_few) cell.y = std::min(cell.x, em(3.3F));
  in_cells(widgets, items, columns, cell, [&](const Control& item, Box box) {
    mark_picture(widgets, item, box);
    draw_emblem(widgets.painter(), centre_of(box), std::min(cell.x, cell.y) * 0.4F, item.emblem.value());
    tick_picture(widgets, item, box);
    if (are_few && ImGui::IsItemHovered()) widgets.tooltip(item.name);
  });
}

void draw_swatches(const Widgets& widgets, CardTextures& cards, std::span<const Control> items) {
  const bool are_cards = std::holds_alternative<CardBack>(items.front().swatch.value());
  const bool are_hues = std::holds_alternative<Hue>(items.front().swatch.value());
  const int columns = columns_for(items.size(), std::max(em(2.3F), widgets.sizing().target));
  Point cell = cell_for(columns);
  if (!are_hues) cell.x = std::min(cell.x, em(3.3F));
  cell.y = std::max(em(are_cards ? 4 : 2.7F), widgets.sizing().target);
  in_cells(widgets, items, columns, cell, [&](const Control& item, Box box) {
    mark_picture(widgets, item, box);
    paint_swatch(widgets.painter(), cards, grown(box, -em(0.36F)), item.swatch.value());
    tick_picture(widgets, item, box);
    if (ImGui::IsItemHovered()) widgets.tooltip(item.name);
  });
}

}  // namespace war

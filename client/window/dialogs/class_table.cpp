// The class: a table where it is wide, and a few lines for each pupil where it is not.
#include "window/dialogs/form_parts.hpp"

#include "window/look/marks.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

/// Where each column begins, and where the last ends.
constexpr std::array column_starts{0.0F, 0.19F, 0.4F, 0.505F, 0.615F, 0.7F, 0.795F, 1.0F};
constexpr std::size_t column_count = column_starts.size() - 1;
constexpr std::size_t known_column = 2;

Box cell_in(Box row, std::size_t column) {
  return {{between(row.low, row.high, column_starts.at(column)).x, row.low.y},
          {between(row.low, row.high, column_starts.at(column + 1)).x - em(0.3F), row.high.y}};
}

/// What a row's bars and flags take of its height.
Box thinned(Box row) {
  return box_around(centre_of(row), {size_of(row).x, std::min(size_of(row).y - em(0.1F), em(1.4F))});
}

void write_in(const Painter& painter, Box cell, const Phrase& words, Colour colour = palette::ink) {
  painter.text({cell.low.x, centre_of(cell).y}, words, {Face::body, colour, Align::left, size_of(cell).x});
}

void draw_reason(const Painter& painter, Box cell, const Control& pupil) {
  if (!pupil.stands_out) return write_in(painter, cell, pupil.cells.back(), palette::quiet_ink);
  painter.fill(grown(cell, -em(0.04F)), palette::war_red, em(radius::small));
  write_in(painter, {cell.low + Point{em(0.3F), 0}, cell.high - Point{em(0.2F), 0}}, pupil.cells.back(),
           palette::text);
}

void draw_wide_row(const Painter& painter, Box row, const Control& pupil) {
  const Box bar = cell_in(thinned(row), known_column);
  painter.fill(bar, palette::white, em(radius::small));
  if (pupil.number > 0)
    painter.fill({bar.low, {between(bar.low, bar.high, as_float(pupil.number) / 100).x, bar.high.y}},
                 palette::handle, em(radius::small));
  painter.text(centre_of(bar), pupil.cells.at(known_column), {.widest = size_of(bar).x});
  for (std::size_t column = 0; column + 1 < column_count; ++column) {
    if (column != known_column) write_in(painter, cell_in(row, column), pupil.cells.at(column));
  }
  draw_reason(painter, cell_in(thinned(row), column_count - 1), pupil);
}

void draw_narrow_row(const Painter& painter, Box row, const Control& pupil) {
  Box line{row.low + Point{0, em(0.3F)}, {row.high.x, row.low.y + em(1.4F)}};
  const auto next = [&] {
    return std::exchange(line, {line.low + Point{0, em(1.1F)}, line.high + Point{0, em(1.1F)}});
  };
  write_in(painter, next(), pupil.name, palette::chosen);
  write_in(
      painter, next(),
      dotted({pupil.cells.at(1), pupil.number > 0 ? tr("{share} known", pupil.cells.at(known_column)) : ""}));
  if (!pupil.detail.empty()) write_in(painter, next(), pupil.detail);
  draw_reason(painter, next(), pupil);
  painter.fill({{row.low.x, row.high.y - 1}, row.high}, palette::paper_line);
}

float narrow_height_of(const Control& pupil) {
  return em(2.8F + (pupil.detail.empty() ? 0 : 1.1F) + (pupil.cells.back().empty() ? 0 : 1.1F));
}

void draw_heading(const Widgets& widgets, const Control& heading, Point size) {
  widgets.bare_button(heading, size);
  const Box box = grown(last_item_box(), -em(0.1F));
  const float arrow = heading.on ? em(0.6F) : 0;
  widgets.painter().lines({box.low, box.high - Point{arrow, 0}}, heading.name,
                          {Face::small, heading.on ? palette::chosen : palette::quiet_ink, Align::left});
  widgets.painter().text({box.high.x, centre_of(box).y}, heading.on ? heading.aside : "",
                         {Face::caption, palette::chosen, Align::right});
}

/// Over their columns, which lie between `left` and `right`.
void draw_wide_headings(const Widgets& widgets, std::span<const Control> headings, float left, float right) {
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float height = std::max(em(1.2F), widgets.sizing().target);
  for (std::size_t column = 0; const Control& heading : headings) {
    const Box cell = cell_in({{left, corner.y}, {right, corner.y + height}}, column++);
    ImGui::SetCursorScreenPos(cell.low - Point{em(0.1F), 0});
    draw_heading(widgets, heading, size_of(cell) + Point{em(0.2F), 0});
  }
}

void draw_narrow_headings(const Widgets& widgets, std::span<const Control> headings) {
  ButtonRows rows{static_cast<int>(headings.size()), em(4.6F)};
  for (const Control& heading : headings) {
    rows.next();
    draw_heading(widgets, heading, {rows.width(), ImGui::GetFrameHeight()});
  }
}

void draw_tick(const Widgets& widgets, const Control& tick, Point size) {
  widgets.row(tick, size.y, size.x);
  if (!ImGui::IsItemVisible()) return;
  const Painter painter = widgets.painter();
  const Box place = last_item_box();
  draw_tick_box(painter, {place.low.x + em(0.6F), centre_of(place).y}, tick.on);
  draw_emblem(painter, {place.low.x + em(2.1F), centre_of(place).y}, std::min(size.y / 2, em(0.7F)),
              tick.emblem.value());
}

}  // namespace

void draw_tick_box(const Painter& painter, Point centre, bool is_ticked) {
  paint_tick_box(painter, box_around(centre, {em(0.9F), em(0.9F)}), is_ticked);
}

void draw_class_table(const Widgets& widgets, std::span<const Control> items, float height) {
  const std::span<const Control> pupils = items.subspan(column_count);
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const float room = ImGui::GetContentRegionAvail().x;
  const bool wide = room >= em(widgets.sizing().compact ? 34 : 30);
  const float tick_width = std::max(em(3.2F), widgets.sizing().target);
  // With room for a scroll bar, so that the columns stay under their headings.
  const float right = corner.x + room - em(0.3F) - ImGui::GetStyle().ScrollbarSize;
  if (wide) {
    draw_wide_headings(widgets, items.first(column_count), corner.x + em(0.3F) + tick_width, right);
  } else {
    draw_narrow_headings(widgets, items.first(column_count));
  }
  // On a phone the whole page scrolls, so the list keeps its height.
  if (wide || !widgets.sizing().compact) height -= ImGui::GetCursorScreenPos().y - corner.y;

  const Scope padding = with_style(ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.2F)});
  const Scope scrolling = scrolling_list("class", {0, height});
  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {});
  // As close as it takes to have a whole class in sight.
  const float fitting =
      std::clamp(std::floor((height - em(0.5F)) * 2 / as_float(std::max<std::size_t>(pupils.size(), 1))),
                 em(1.05F), em(2.1F));
  for (std::size_t place = 0; place + 1 < pupils.size(); place += 2) {
    const Control& pupil = pupils[place + 1];
    const float pitch = std::max(wide ? fitting : narrow_height_of(pupil), widgets.sizing().target);
    draw_tick(widgets, pupils[place], {tick_width, pitch});
    ImGui::SameLine();
    widgets.row(pupil, pitch);
    const Box row{last_item_box().low, {right, last_item_box().high.y}};
    if (ImGui::IsItemVisible()) (wide ? draw_wide_row : draw_narrow_row)(widgets.painter(), row, pupil);
  }
}

}  // namespace war

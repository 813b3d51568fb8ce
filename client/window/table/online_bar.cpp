#include "window/table/table_parts.hpp"

#include "window/look/widgets.hpp"

namespace war {

namespace {

void draw_status_line(const Widgets& widgets, const OnlineStatus& online_status, Box area) {
  const Painter painter = widgets.painter();
  const float unit = widgets.sizing().table_scale;
  const float height = std::max(widgets.sizing().target, size_of(area).y - 8 * unit);
  painter.fill(area, palette::well);
  float right = area.high.x;
  for (std::size_t place = online_status.buttons.size(); place-- > 0;) {
    const Control& button = online_status.buttons[place];
    const float width =
        painter.width_of(button.name, button.stands_out ? Face::label : Face::caption) + 20 * unit;
    right -= width + 4 * unit;
    button_in(widgets, box_around({right + width / 2, centre_of(area).y}, {width, height}), button);
  }
  const Box words{{area.low.x + 10 * unit, area.low.y}, {right - 6 * unit, area.high.y}};
  painter.lines(
      words, online_status.status,
      {painter.fits(online_status.status, Face::label, size_of(words).x) ? Face::label : Face::caption,
       online_status.calls ? palette::gold : palette::text, Align::left});
}

void draw_presence(const TableFrame& frame, const OnlineStatus& online_status, Seat seat) {
  const Painter& painter = frame.painter;
  const Box plate = frame.layout.seats[seat].plate;
  const float unit = frame.layout.unit;
  const float height = size_of(plate).y;
  if (online_status.connected.contains(seat)) {
    const Point dot = plate.low + Point{0.88F, 0.84F} * height;
    painter.list().AddCircleFilled(dot, 6.5F * unit, palette::well);
    painter.list().AddCircleFilled(dot, 4.5F * unit, palette::hues.at(static_cast<std::size_t>(Hue::green)));
  }
  // Towards the middle of the table, where it covers neither the name nor the edge.
  const bool is_above = centre_of(plate).y < centre_of(frame.layout.band).y;
  const Point beside{centre_of(plate).x, is_above ? plate.high.y + 13 * unit : plate.low.y - 13 * unit};
  if (!online_status.cheers[seat].empty()) {
    painter.chip(beside, online_status.cheers[seat],
                 {.face = Face::label, .colour = palette::ink, .widest = size_of(plate).x}, palette::white);
  } else if (online_status.handed_over.contains(seat)) {
    painter.chip(beside, tr("Computer plays"), {.face = Face::caption, .widest = size_of(plate).x},
                 palette::panel);
  } else if (online_status.away.contains(seat)) {
    painter.chip(beside, tr("Away"), {.face = Face::caption}, palette::war_red);
  }
}

}  // namespace

float height_of_online_bar(const Sizing& sizing) {
  return std::max(sizing.target + 2, 38 * sizing.table_scale);
}

void draw_online_bar(const TableFrame& frame, const Widgets& widgets, const OnlineStatus& online_status,
                     Box bar) {
  draw_status_line(widgets, online_status, bar);
  for (const Seat seat : frame.state.table.table()) draw_presence(frame, online_status, seat);
}

}  // namespace war

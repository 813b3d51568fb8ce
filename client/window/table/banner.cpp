#include "window/table/banner.hpp"

#include "window/table/war_sign.hpp"

namespace war {

void draw_banner(const Painter& painter, const TableLayout& layout, const Announcement& announcement,
                 bool has_pot, Colour ground, bool highlight) {
  if (announcement.headline.empty()) return;
  const float unit = layout.unit;
  const float left = has_pot ? layout.pot.high.x + 14 * unit : layout.band.low.x + 6 * unit;
  const float padding = 16 * unit;
  const float room = layout.band.high.x - 6 * unit - left - 2 * padding;
  // A long headline has smaller letters before it has a third line.
  const Face face =
      painter.lines_of(announcement.headline, Face::label, room).size() > 2 ? Face::caption : Face::label;
  const bool fits_one_line = painter.fits(announcement.headline, face, room);
  const std::vector<std::string> headline = fits_one_line
                                                ? painter.lines_of(announcement.headline, face, room)
                                                : painter.even_lines_of(announcement.headline, face, room);
  const std::vector<std::string> detail = painter.even_lines_of(announcement.detail, Face::caption, room);
  const float small_line = painter.height_of(Face::caption) * 1.12F;
  const float large_line = painter.height_of(face) * 1.08F;
  float width = 0;
  for (const std::string& line : headline) width = std::max(width, painter.width_of(line, face));
  for (const std::string& line : detail) width = std::max(width, painter.width_of(line, Face::caption));
  const Point size{std::min(width, room) + 2 * padding, large_line * as_float(headline.size()) +
                                                            small_line * as_float(detail.size()) +
                                                            (detail.empty() ? 14 : 9) * unit};

  Box box = box_around(centre_of(layout.band), size);
  // What does not fit the band goes upwards, over the feet of cards and not their corners.
  const float overflow =
      std::max(size.y - size_of(layout.band).y - (layout.is_abreast ? -4 : 8) * unit, 0.0F);
  box = moved(box, {std::max(left - box.low.x, 0.0F), -overflow / 2});
  const float rounding = std::min(size.y / 2, rounding_of(radius::large, unit));
  painter.shadow(box, rounding, 2 * unit);
  painter.fill(box, ground, rounding);
  Point at{centre_of(box).x, box.low.y + (detail.empty() ? 7 : 4) * unit};
  const auto write = [&](const std::string& line, const TextStyle& style, float height) {
    painter.text(at + Point{0, height / 2}, line, style);
    at.y += height;
  };
  for (const std::string& line : headline) write(line, {.face = face, .widest = room}, large_line);
  for (const std::string& line : detail)
    write(line, {Face::caption, highlight ? palette::pale_gold : palette::quiet_text, Align::centre, room},
          small_line);
}

void draw_pot(const Painter& painter, CardTextures& cards, const TableLayout& layout, int pot) {
  if (pot == 0) return;
  for (const float angle : {-0.2F, 0.15F, 0.0F}) cards.draw(painter, layout.pot, {}, {.angle = angle});
  painter.chip(centre_of(layout.pot), std::to_string(pot), {.face = Face::caption}, palette::panel);
}

void draw_band(const TableFrame& frame) {
  const Snapshot& table = frame.leg.to;
  const int pot = (is_told(frame) ? table : frame.leg.from).pot();
  draw_pot(frame.painter, frame.cards, frame.layout, pot);
  if (shows_war_sign(frame)) return draw_war_sign(frame);
  if (!is_told(frame)) return;
  const Fading appearing{frame.painter.list(),
                         share_between(frame.time, frame.leg.told - 0.02F, frame.leg.told + 0.1F)};
  draw_banner(frame.painter, frame.layout, announce_on_table(frame.scene), pot > 0,
              is_at_war(table) ? palette::war_red : palette::panel, is_at_war(table) || prize_of(table));
}

}  // namespace war

#include "window/table/banner.hpp"

#include <fmt/core.h>

namespace war {
namespace {

float pot_room(const TableFrame& frame) { return frame.told.pot() > 0 ? 125 * frame.layout.unit : 0; }

void draw_ribbon(const TableFrame& frame) {
  const Box band = grown(frame.layout.band, -2 * frame.layout.unit);
  const Box ribbon{
      {frame.told.pot() > 0 ? band.low.x + pot_room(frame) : frame.layout.area.low.x, band.low.y},
      {frame.layout.area.high.x, band.high.y}};
  frame.painter.fill(ribbon, palette::war_red);
  for (const float edge : {ribbon.low.y, ribbon.high.y}) {
    frame.painter.list().AddLine({ribbon.low.x, edge}, {ribbon.high.x, edge}, palette::gold,
                                 2 * frame.layout.unit);
  }
}

void draw_words(const TableFrame& frame, Point centre, const Announcement& words, TextStyle style) {
  const float unit = frame.layout.unit;
  const bool large = style.face == Face::display;
  if (words.detail.empty()) return frame.painter.text(centre, words.headline, style);
  frame.painter.text(centre - Point{0, 9 * unit}, words.headline, style);
  frame.painter.text(centre + Point{0, (large ? 15.0F : 11.0F) * unit}, words.detail,
                     {.face = Face::caption, .widest = style.widest});
}

}  // namespace

bool draw_banner(const TableFrame& frame, const Widgets& widgets, const Announcement& announcement) {
  const Painter& painter = frame.painter;
  const float unit = frame.layout.unit;
  const Point centre = centre_of(frame.layout.band);
  const bool over = frame.told.result().outcome != Outcome::unfinished;
  const float room = size_of(frame.layout.band).x - (over ? 1.0F : 2.0F) * pot_room(frame) - 32 * unit;
  if (frame.told.phase() == Phase::war) {
    draw_ribbon(frame);
    draw_words(frame, centre, announcement, {.face = Face::display, .widest = room});
    return false;
  }

  const Face face = over ? Face::display : Face::label;
  const std::string_view again = frame.told.result().loop ? "New deal" : "Play again";
  const Point button{over ? painter.width_of(again, Face::label) + 28 * unit : 0, 38 * unit};
  const float width = std::min(std::max(painter.width_of(announcement.headline, face),
                                        painter.width_of(announcement.detail, Face::caption)),
                               room - button.x);
  const float height = (over ? 58.0F : announcement.detail.empty() ? 36.0F : 50.0F) * unit;
  const Box box = box_around(centre + Point{over ? pot_room(frame) / 2 : 0, 0},
                             {width + button.x + (over ? 44.0F : 36.0F) * unit, height});
  painter.fill(box, over ? palette::panel : faded(palette::well, 0.6F), over ? 12 * unit : height / 2);
  draw_words(frame, {box.low.x + 18 * unit + width / 2, centre.y}, announcement,
             {face, over ? palette::gold : palette::text, Align::centre, width});
  if (!over) return false;
  painter.outline(box, palette::gold, 12 * unit, 2 * unit);
  ImGui::SetCursorScreenPos({box.high.x - 10 * unit - button.x, centre.y - button.y / 2});
  const Scope font = widgets.in_face(Face::label);
  return widgets.gold_button(again, button);
}

void draw_stake_count(const TableFrame& frame) {
  std::string count;
  for (int card = std::max(1, frame.scene.staked - 9); card <= frame.scene.staked; ++card)
    count += fmt::format("{}{}…", count.empty() ? "" : " ", card);
  draw_ribbon(frame);
  frame.painter.text(centre_of(frame.layout.band), count,
                     {.face = Face::display, .widest = size_of(frame.layout.band).x - 2 * pot_room(frame)});
}

void draw_pot(const TableFrame& frame) {
  if (frame.told.pot() == 0) return;
  const Box pot = frame.layout.pot;
  for (const float angle : {-0.2F, 0.15F, 0.0F}) frame.cards.draw(frame.painter, pot, {}, {.angle = angle});
  frame.painter.chip({pot.high.x + 8 * frame.layout.unit, centre_of(pot).y},
                     fmt::format("Pot: {}", frame.told.pot()), {.face = Face::caption, .align = Align::left},
                     palette::panel);
}

}  // namespace war

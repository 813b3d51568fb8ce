#include "window/table/banner.hpp"

#include <fmt/core.h>

#include "window/look/mascots.hpp"
#include "window/look/widgets.hpp"

namespace war {
namespace {

float pot_room(const TableFrame& frame) { return frame.told.pot() > 0 ? 125 * frame.layout.unit : 0; }

void draw_ribbon(const TableFrame& frame, float least_height = 0) {
  Box band = grown(frame.layout.band, -2 * frame.layout.unit);
  band = box_around(centre_of(band),
                    {size_of(band).x, std::max(size_of(band).y, least_height + 6 * frame.layout.unit)});
  const Box ribbon{
      {frame.told.pot() > 0 ? band.low.x + pot_room(frame) : frame.layout.area.low.x, band.low.y},
      {frame.layout.area.high.x, band.high.y}};
  frame.painter.fill(ribbon, palette::war_red);
  for (const float edge : {ribbon.low.y, ribbon.high.y}) {
    frame.painter.list().AddLine({ribbon.low.x, edge}, {ribbon.high.x, edge}, palette::gold,
                                 2 * frame.layout.unit);
  }
}

/// An announcement, broken into lines that fit.
class Lines {
 public:
  Lines(const TableFrame& frame, const Announcement& announcement, TextStyle style)
      : painter_(frame.painter),
        style_(style),
        line_(painter_.height_of(Face::caption) * 1.1F),
        headline_(painter_.lines_of(announcement.headline, style.face, style.widest)),
        detail_(painter_.lines_of(announcement.detail, Face::caption, style.widest)) {}

  [[nodiscard]] Point size() const {
    float width = 0;
    for (const std::string& line : headline_) width = std::max(width, painter_.width_of(line, style_.face));
    for (const std::string& line : detail_) width = std::max(width, painter_.width_of(line, Face::caption));
    return {std::min(width, style_.widest),
            painter_.height_of(style_.face) * as_float(headline_.size()) + line_ * as_float(detail_.size())};
  }

  void draw(Point centre) const {
    Point at{centre.x, centre.y - size().y / 2};
    const auto write = [&](const std::string& line, const TextStyle& style, float height) {
      painter_.text(at + Point{0, height / 2}, line, style);
      at.y += height;
    };
    for (const std::string& line : headline_) write(line, style_, painter_.height_of(style_.face));
    for (const std::string& line : detail_)
      write(line, {.face = Face::caption, .widest = style_.widest}, line_);
  }

 private:
  Painter painter_;
  TextStyle style_;
  float line_;
  std::vector<std::string> headline_;
  std::vector<std::string> detail_;
};

/// On the band, clear of the pot, and within the table however tall it is. What does not fit goes upwards,
/// over the feet of cards and not their corners.
Box place_for(const TableFrame& frame, Point size) {
  const TableLayout& layout = frame.layout;
  const float spare = size_of(layout.band).y + 16 * layout.unit - size.y;
  const Box box = box_around(centre_of(layout.band) + Point{0, std::min(spare / 2, 0.0F)}, size);
  return moved(box, {std::max(layout.band.low.x + pot_room(frame) - box.low.x, 0.0F),
                     std::max(layout.area.low.y + 2 * layout.unit - box.low.y, 0.0F)});
}

Control play_again_button(const TableFrame& frame, const Widgets& widgets) {
  return {.id = "play-again",
          .name = what_next(frame.state),
          .command = Command{Action::play_again},
          .enabled = !frame.is_shared || widgets.control({}, "", {Action::play_again}).enabled,
          .stands_out = true};
}

Point size_for(const Control& button, const TableFrame& frame, const Widgets& widgets) {
  return {frame.painter.width_of(button.name, Face::label) + 28 * frame.layout.unit,
          std::max(38 * frame.layout.unit, widgets.sizing().target)};
}

void draw_ending(const TableFrame& frame, const Widgets& widgets, const Announcement& announcement,
                 float room) {
  const float unit = frame.layout.unit;
  const Control again = play_again_button(frame, widgets);
  const Point button = size_for(again, frame, widgets);
  // On a narrow table the button goes under the words.
  const bool beside = room - button.x > 240 * unit;
  const Lines words{
      frame,
      announcement,
      {Face::display, palette::gold, Align::centre, beside ? room - button.x - 16 * unit : room}};
  const Point text = words.size();
  const Box box =
      place_for(frame, beside ? Point{text.x + button.x + 44 * unit, std::max(text.y, button.y) + 12 * unit}
                              : Point{std::max(text.x, button.x) + 28 * unit, text.y + button.y + 22 * unit});
  frame.painter.fill(box, palette::panel, 12 * unit);
  frame.painter.outline(box, palette::gold, 12 * unit, 2 * unit);
  words.draw(beside ? Point{box.low.x + 18 * unit + text.x / 2, centre_of(box).y}
                    : Point{centre_of(box).x, box.low.y + 6 * unit + text.y / 2});
  const Point corner = beside ? Point{box.high.x - 10 * unit - button.x, centre_of(box).y - button.y / 2}
                              : Point{centre_of(box).x - button.x / 2, box.high.y - 9 * unit - button.y};
  button_in(widgets, {corner, corner + button}, again);
}

}  // namespace

void draw_ending_in(Box area, const TableFrame& frame, const Widgets& widgets,
                    const Announcement& announcement) {
  const float unit = frame.layout.unit;
  const Control again = play_again_button(frame, widgets);
  const Control review = widgets.control("review", tr("Review the game"), {Action::review});
  const Point button = size_for(again, frame, widgets);
  const float buttons =
      std::min(button.x + 10 * unit + size_for(review, frame, widgets).x, size_of(area).x - 16 * unit);
  const float again_width = std::min(button.x, buttons / 2);
  const Lines words{
      frame, announcement, {Face::display, palette::gold, Align::centre, size_of(area).x - 20 * unit}};
  const Point text = words.size();
  Box block = box_around(centre_of(area), {std::max(text.x, buttons), text.y + 10 * unit + button.y});

  // The winner's picture goes beside all this, or above it, where there is room.
  const Point spare = size_of(area) - size_of(block);
  const bool is_beside = spare.x > spare.y;
  const float radius = std::min(std::max(spare.x, spare.y) / 2 - 16 * unit, 52 * unit);
  if (const auto winner = frame.told.result().winner; winner && radius > 20 * unit) {
    const float way = radius + 8 * unit;
    block = moved(block, is_beside ? Point{way, 0} : Point{0, way});
    const Point centre = is_beside ? Point{block.low.x - way - 8 * unit, centre_of(block).y}
                                   : Point{centre_of(block).x, block.low.y - way};
    frame.painter.list().AddCircleFilled(centre, radius + 3 * unit, palette::gold);
    draw_emblem(frame.painter, centre, radius, seated_player_at(frame.state, *winner).emblem);
  }
  words.draw({centre_of(block).x, block.low.y + text.y / 2});
  const Point corner{centre_of(block).x - buttons / 2, block.high.y - button.y};
  button_in(widgets, {corner, corner + Point{buttons - again_width - 10 * unit, button.y}}, review,
            Face::label);
  button_in(widgets, {corner + Point{buttons - again_width, 0}, corner + Point{buttons, button.y}}, again);
}

void draw_banner(const TableFrame& frame, const Widgets& widgets, const Announcement& announcement) {
  const float unit = frame.layout.unit;
  const float room = size_of(frame.layout.band).x - pot_room(frame) - 28 * unit;
  if (frame.told.result().outcome != Outcome::unfinished)
    return draw_ending(frame, widgets, announcement, room);
  if (announcement.headline.empty()) return;
  const bool war = frame.told.phase() == Phase::war;
  const Lines words{frame, announcement, {.face = war ? Face::display : Face::label, .widest = room}};
  const Box box = place_for(frame, words.size() + Point{28, 14} * unit);
  if (war) {
    draw_ribbon(frame, words.size().y);
  } else {
    frame.painter.fill(box, faded(palette::well, size_of(box).y > size_of(frame.layout.band).y ? 0.9F : 0.6F),
                       20 * unit);
  }
  words.draw(war ? Point{centre_of(box).x, centre_of(frame.layout.band).y} : centre_of(box));
}

void draw_stake_count(const TableFrame& frame) {
  // The latest numbers, as many as fit.
  const float room = size_of(frame.layout.band).x - pot_room(frame);
  std::string count = fmt::format("{}…", frame.instant.staked);
  for (int card = frame.instant.staked - 1; card >= std::max(1, frame.instant.staked - 9); --card) {
    const std::string longer = fmt::format("{}… {}", card, count);
    if (!frame.painter.fits(longer, Face::display, room)) break;
    count = longer;
  }
  draw_ribbon(frame);
  frame.painter.text(centre_of(frame.layout.band) + Point{pot_room(frame) / 2, 0}, count,
                     {.face = Face::display, .widest = room});
}

void draw_pot(const TableFrame& frame) {
  if (frame.told.pot() == 0) return;
  const Box pot = frame.layout.pot;
  for (const float angle : {-0.2F, 0.15F, 0.0F}) frame.cards.draw(frame.painter, pot, {}, {.angle = angle});
  frame.painter.chip({pot.high.x + 8 * frame.layout.unit, centre_of(pot).y},
                     tr("Pot: {cards}", frame.told.pot()), {.face = Face::caption, .align = Align::left},
                     palette::panel);
}

}  // namespace war

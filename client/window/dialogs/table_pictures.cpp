// The parts of the dialog of a table on a server.
#include <cmath>

#include "window/dialogs/form_parts.hpp"
#include "window/look/mascots.hpp"

namespace war {

void draw_picture(const Widgets& widgets, const QrCode& code) {
  // A scanner wants a white margin of four squares, and squares of whole pixels.
  constexpr int margin = 4;
  const float room = std::min({ImGui::GetContentRegionAvail().x, em(code.is_large ? 60 : 13),
                               ImGui::GetIO().DisplaySize.y * (code.is_large ? 0.55F : 0.32F)});
  const float square = std::max(std::floor(room / as_float(code.side + 2 * margin)), 2.0F);
  const float side = square * as_float(code.side + 2 * margin);
  const Box area = reserve({0, side + em(2)});
  const Point corner{std::floor(centre_of(area).x - side / 2), std::floor(area.low.y)};
  const Painter painter = widgets.painter();
  painter.fill({corner, corner + Point{side, side}}, palette::white);
  for (int place = 0; place < code.side * code.side; ++place) {
    const int row = place / code.side;
    const Point at = corner + Point{as_float(place % code.side + margin), as_float(row + margin)} * square;
    if (code.dark[place]) painter.fill({at, at + Point{square, square}}, palette::black);
  }
  painter.text({centre_of(area).x, area.high.y - em(0.85F)}, code.caption,
               {.face = code.is_large ? Face::display : Face::heading, .widest = size_of(area).x});
}

void draw_picture(const Widgets& widgets, const SeatLine& line) {
  const Box box = reserve({0, em(2.4F)});
  const Painter painter = widgets.painter();
  const Point centre{box.low.x + em(1.15F), centre_of(box).y};
  if (line.emblem) {
    draw_emblem(painter, centre, em(1.1F), *line.emblem);
  } else {
    painter.list().AddCircle(centre, em(1.05F), palette::quiet_ink, 0, em(0.1F));
  }
  const float left = box.low.x + em(2.8F);
  painter.text({left, centre.y - em(0.55F)}, line.name,
               {Face::bold, palette::ink, Align::left, box.high.x - left});
  painter.text({left, centre.y + em(0.55F)}, line.standing,
               {Face::body, palette::quiet_ink, Align::left, box.high.x - left});
}

}  // namespace war

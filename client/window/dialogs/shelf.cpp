// Badges: each a medal on a ribbon, which lies in shadow until it is earned.
#include "window/dialogs/form_parts.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

void draw_medal_face(const Painter& painter, Point centre, float radius, const Medal& medal) {
  using Shape = Medal::Shape;
  const Point above = centre - Point{0, medal.figure > 1 ? radius * 0.32F : 0};
  const float size = radius * (medal.figure > 1 ? 0.45F : 0.65F);
  switch (medal.shape) {
    case Shape::face: return draw_emblem(painter, centre, radius, medal.face);
    case Shape::cup: draw_cup(painter, above, size); break;
    case Shape::star: painter.star(above, size * 1.15F, palette::gold); break;
    case Shape::rise:
      painter.list().AddTriangleFilled(above - Point{0, size}, above + Point{size, size * 0.7F},
                                       above + Point{-size, size * 0.7F}, palette::gold);
      break;
    case Shape::war:
      for (const float angle : {-0.4F, 0.4F}) {
        const Transformed leaning{painter.list(), above + Point{0, size}, angle};
        painter.fill(box_around(above, {size, size * 1.5F}), angle < 0 ? palette::gold : palette::white,
                     size * 0.15F);
      }
      break;
    case Shape::day:
      painter.fill(box_around(above, {size * 1.6F, size * 1.6F}), palette::white, size * 0.2F);
      painter.fill(box_around(above - Point{0, size * 0.55F}, {size * 1.6F, size * 0.5F}), palette::war_red);
  }
  if (medal.figure > 1)
    painter.text(centre + Point{0, radius * 0.48F}, medal.figure < 1000 ? std::to_string(medal.figure) : "1k",
                 {Face::bold, palette::text, Align::centre, radius * 1.7F});
}

void draw_medal(const Painter& painter, Box box, const Medal& medal) {
  constexpr std::array grounds{palette::chosen,   palette::war_red,  palette::good,
                               palette::middling, palette::felts[4], palette::well};
  const float radius = em(1.3F);
  const Point centre{box.low.x + em(1.75F), centre_of(box).y};
  painter.fill(box, medal.is_earned ? palette::control : faded(palette::black, 0.3F), em(0.4F));
  painter.list().AddCircleFilled(centre, radius + em(0.16F), medal.is_earned ? palette::gold : palette::line);
  painter.list().AddCircleFilled(centre, radius, grounds.at(static_cast<std::size_t>(medal.shape)));
  draw_medal_face(painter, centre, radius, medal);
  if (!medal.is_earned) painter.list().AddCircleFilled(centre, radius + 1, faded(palette::well, 0.72F));
  const float left = box.low.x + em(3.5F);
  TextStyle style{Face::bold, medal.is_earned ? palette::gold : palette::text, Align::left,
                  box.high.x - left - em(0.2F)};
  const float top = centre.y - em(medal.brings.empty() ? 0.52F : 1.04F);
  painter.text({left, top}, (medal.is_earned ? "✓ " : "") + medal.name, style);
  style.face = Face::body;
  style.colour = palette::quiet_text;
  painter.text({left, top + em(1.04F)}, medal.how, style);
  if (!medal.brings.empty()) painter.text({left, top + em(2.08F)}, "+ " + medal.brings, style);
}

}  // namespace

void draw_picture(const Widgets& widgets, const Shelf& shelf) {
  const float room = ImGui::GetContentRegionAvail().x;
  const int count = static_cast<int>(shelf.medals.size());
  const int columns =
      std::clamp(static_cast<int>(room / em(widgets.sizing().least_text > 0 ? 17 : 13.5F)), 1, count);
  const int rows = (count + columns - 1) / columns;
  const Point cell{room / as_float(columns), em(3.6F)};
  const Box area = reserve({room, cell.y * as_float(rows)});
  for (int place = 0; const Medal& medal : shelf.medals) {
    const int row = place / columns;
    const Point corner = area.low + Point{cell.x * as_float(place++ % columns), cell.y * as_float(row)};
    draw_medal(widgets.painter(), grown({corner, corner + cell}, -em(0.1F)), medal);
  }
}

}  // namespace war


#include "window/look/mascots.hpp"

namespace war {
namespace {

void draw_medal_face(const Painter& painter, Point centre, float radius, const Medal& medal) {
  const Point above = centre - Point{0, medal.figure > 1 ? radius * 0.32F : 0};
  const float size = radius * (medal.figure > 1 ? 0.45F : 0.65F);
  switch (medal.shape) {
    case Medal::Shape::face: return draw_emblem(painter, centre, radius, medal.face);
    case Medal::Shape::cup: draw_cup(painter, above, size); break;
    case Medal::Shape::star: painter.star(above, size * 1.15F, palette::gold); break;
    case Medal::Shape::rise:
      painter.list().AddTriangleFilled(above - Point{0, size}, above + Point{size, size * 0.7F},
                                       above + Point{-size, size * 0.7F}, palette::gold);
      break;
    case Medal::Shape::war:
      for (const float angle : {-0.4F, 0.4F}) {
        const Transformed leaning{painter.list(), above + Point{0, size}, angle};
        painter.fill(box_around(above, {size, size * 1.5F}), angle < 0 ? palette::gold : palette::white,
                     size * 0.15F);
      }
      break;
    case Medal::Shape::day:
      painter.fill(box_around(above, {size * 1.6F, size * 1.6F}), palette::white, size * 0.2F);
      painter.fill(box_around(above - Point{0, size * 0.55F}, {size * 1.6F, size * 0.5F}), palette::war_red);
  }
  if (medal.figure > 1)
    painter.text(centre + Point{0, radius * 0.48F}, medal.figure < 1000 ? std::to_string(medal.figure) : "1k",
                 {Face::bold, palette::text, Align::centre, radius * 1.7F});
}

}  // namespace

void draw_medal(const Painter& painter, Point centre, float radius, const Medal& medal) {
  constexpr std::array grounds{palette::neutral,  palette::war_red,  palette::good,
                               palette::middling, palette::felts[4], palette::well};
  painter.list().AddCircleFilled(centre, radius * 1.12F,
                                 medal.is_earned ? palette::gold : palette::paper_line);
  painter.list().AddCircleFilled(centre, radius, grounds.at(static_cast<std::size_t>(medal.shape)));
  draw_medal_face(painter, centre, radius, medal);
  if (!medal.is_earned)
    painter.list().AddCircleFilled(centre, radius + 1, faded(palette::paper_shade, 0.68F));
}

}  // namespace war

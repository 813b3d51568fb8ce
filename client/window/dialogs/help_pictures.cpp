// The pictures of About and of How to play.
#include "window/dialogs/form_parts.hpp"

namespace war {

void draw_picture(const Widgets& widgets, CardTextures& cards, const Logo& /*logo*/) {
  const Box box = reserve({0, std::min(em(10), ImGui::GetIO().DisplaySize.y * 0.38F)});
  const Painter painter = widgets.painter();
  const float height = size_of(box).y;
  const Point size = atlas_cell * (std::min(height * 0.66F, size_of(box).x * 0.3F) / atlas_cell.y);
  painter.fill(box, palette::felts.front(), em(0.7F));
  // Two aces meet, as at the start of a war.
  for (const float side : {-1.0F, 1.0F}) {
    const Point centre = centre_of(box) + Point{side * size_of(box).x * 0.31F, 0};
    cards.draw(painter, box_around(centre + Point{side * size.x * 0.16F, 0}, size), std::nullopt,
               {.angle = side * 0.26F});
    cards.draw(painter, box_around(centre - Point{side * size.x * 0.1F, 0}, size),
               Card{Rank::ace, side < 0 ? Suit::spades : Suit::hearts}, {.angle = side * 0.08F});
  }
  painter.text_with_shadow(centre_of(box), tr_as("the game", "War"),
                           {Face::headline, palette::gold, Align::centre, size_of(box).x * 0.33F},
                           palette::panel);
}

void draw_picture(const Widgets& widgets, const KeyCaps& keys) {
  if (widgets.touch()) return;
  const Painter painter = widgets.painter();
  const std::size_t columns = is_wide() ? keys.caps.size() : 3;
  const Point cell{ImGui::GetContentRegionAvail().x / as_float(columns), em(4.8F)};
  const std::size_t rows = (keys.caps.size() + columns - 1) / columns;
  const Box area = reserve({0, cell.y * as_float(rows)});
  for (std::size_t place = 0; const auto& [key, purpose] : keys.caps) {
    const std::size_t row = place / columns;
    const Point top = area.low + Point{cell.x * (as_float(place++ % columns) + 0.5F), cell.y * as_float(row)};
    const float width = std::clamp(painter.width_of(key, Face::subtitle) + em(1.3F), em(2.4F),
                                   std::max(cell.x - em(0.4F), em(2.4F)));
    const Box cap = box_around(top + Point{0, em(1.2F)}, {width, em(2.3F)});
    const Box face{cap.low + Point{1, 1}, cap.high - Point{1, em(0.22F)}};
    painter.fill(cap, palette::paper_line, em(0.45F));
    painter.fill(face, palette::white, em(0.4F));
    painter.text(centre_of(face), key, {.face = Face::subtitle, .widest = width - em(0.4F)});
    const Point half{cell.x / 2 - em(0.2F), 0};
    painter.even_lines({top - half + Point{0, em(2.45F)}, top + half + Point{0, em(4.6F)}}, purpose, {});
    widgets.tell(labelled(key, purpose));
  }
}

}  // namespace war

#include "window/table/furniture.hpp"

#include "war/text/words.hpp"

namespace war {
namespace {

bool is_slim(const SeatLayout& own, float unit) { return size_of(own.name).y < 36 * unit; }

Align align_of_name(const SeatLayout& own) {
  if (own.name_is_under_portrait) return Align::centre;
  return own.plate_runs > 0 ? Align::left : Align::right;
}

/// Whether a remark can go with the name, and need not take its place.
bool has_room_for_both(const SeatLayout& own, float unit) {
  return own.name_is_under_portrait || (size_of(own.name).x > 170 * unit && size_of(own.name).y > 46 * unit);
}

/// It takes the place of the note, or on a narrow plate of the name too, and so covers no card.
void draw_bubble(const Painter& painter, const TableLayout& layout, Seat seat, const Phrase& words) {
  const SeatLayout& own = layout.seats[seat];
  const float unit = layout.unit;
  const float wanted = painter.width_of(words, Face::caption) + 20 * unit;
  Box box = grown(own.name, 2 * unit);
  Point root;
  Point way{own.plate_runs, 0};
  if (own.name_is_under_portrait) {
    const Point size{std::min(wanted, size_of(box).x), (wanted > size_of(box).x ? 42.0F : 27.0F) * unit};
    root = centre_of(box) + Point{0, 9 * unit};
    box = box_around(root + Point{0, size.y / 2 - unit}, size);
    way = {0, 1};
  } else {
    if (wanted < size_of(box).x && has_room_for_both(own, unit)) box.low.y = centre_of(box).y;
    (way.x > 0 ? box.high.x : box.low.x) -= way.x * std::max(size_of(box).x - wanted, 0.0F);
    root = {(way.x > 0 ? box.low.x : box.high.x) + way.x * 2 * unit, centre_of(box).y};
  }
  const float rounding = rounding_of(radius::medium, unit) * 1.5F;
  painter.shadow(box, rounding, 2 * unit);
  painter.fill(box, palette::paper, rounding);
  const Point half = Point{way.y, -way.x} * (6 * unit);
  painter.list().AddTriangleFilled(root - way * (9 * unit), root + half, root - half, palette::paper);
  painter.even_lines({box.low + Point{4 * unit, 0}, box.high - Point{4 * unit, 0}}, words,
                     {Face::caption, palette::ink});
}

}  // namespace

void draw_felt(const Painter& painter, const CardTextures& cards, Box area, Felt felt, float gloom) {
  constexpr int columns = 16;
  constexpr int rows = 10;
  const Colour lit = palette::felts.at(static_cast<std::size_t>(felt));
  const Point cell{size_of(area).x / columns, size_of(area).y / rows};
  const auto shade_at = [&](Point place) {
    const Point off{(place.x - centre_of(area).x) / size_of(area).x,
                    (place.y - centre_of(area).y) / size_of(area).y};
    const float distance = length_of(off);
    return mixed(lit, palette::black,
                 std::lerp(0.72F * distance * (0.55F + 0.6F * distance), 1.0F, 0.56F * gloom));
  };
  ImDrawList& list = painter.list();
  const int first_vertex = list.VtxBuffer.Size;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Point corner{cell.x * as_float(column), cell.y * as_float(row)};
      cards.draw_weave(painter, {area.low + corner, area.low + corner + cell});
    }
  }
  for (int vertex = first_vertex; vertex < list.VtxBuffer.Size; ++vertex)
    list.VtxBuffer[vertex].col = shade_at(point_of(list.VtxBuffer[vertex].pos));
}

void draw_mat(const Painter& painter, const TableLayout& layout, Seat seat) {
  if (!layout.has_mats) return;
  painter.fill(grown(layout.seats[seat].area, -2 * layout.unit), faded(palette::black, 0.14F),
               rounding_of(radius::medium, layout.unit));
}

void draw_empty_place(const Painter& painter, Box box, float unit) {
  painter.fill(box, faded(palette::black, 0.08F), card_rounding(box));
  painter.outline(box, faded(palette::white, 0.16F), card_rounding(box), 1.5F * unit);
}

void draw_stack(const Painter& painter, CardTextures& backs, Box box, int cards, float unit, bool glows) {
  constexpr int most_layers = 14;
  constexpr int cards_a_layer = 4;
  if (cards <= 0) return draw_empty_place(painter, box, unit);
  const float width = size_of(box).x;
  const float rounding = card_rounding(box);
  const float layer = width * 0.016F;
  const float thickness = layer * std::min(as_float(cards - 1) / cards_a_layer, as_float(most_layers));
  const Box whole{box.low, box.high + Point{0, thickness}};
  painter.shadow(whole, rounding, width * 0.04F);
  if (glows) draw_card_glow(painter, whole, 1);
  painter.fill(whole, palette::between_cards, rounding);
  for (int below = static_cast<int>(thickness / layer); below > 0; --below) {
    const float bottom = box.high.y + layer * as_float(below);
    // Only the lowest rows of a card would show, and the curve of its corners narrows them.
    const float inset = rounding * std::max(0.9F - (whole.high.y - bottom) / rounding, 0.15F);
    painter.fill({{box.low.x + inset, bottom - 0.7F * layer}, {box.high.x - inset, bottom - 0.1F * layer}},
                 palette::card_edge);
  }
  backs.draw_back(painter, box);
}

void draw_trunk(const Painter& painter, Box place) {
  const float width = size_of(place).x;
  const Box box = box_around(centre_of(place), {width * 1.06F, width * 0.9F});
  const float lid = box.low.y + width * 0.34F;
  painter.shadow(box, width * 0.1F, width * 0.06F);
  painter.fill({{box.low.x, lid - width * 0.1F}, box.high}, palette::wood, width * 0.06F);
  painter.list().AddRectFilled(box.low, {box.high.x, lid}, palette::pale_wood, width * 0.28F,
                               ImDrawFlags_RoundCornersTop);
  for (const float side : {-0.3F, 0.3F}) {
    painter.fill(
        box_around({centre_of(box).x + side * width, centre_of(box).y}, {width * 0.09F, size_of(box).y}),
        palette::brass);
  }
  painter.list().AddLine({box.low.x, lid}, {box.high.x, lid}, palette::dark_wood, width * 0.04F);
  painter.fill(box_around({centre_of(box).x, lid + width * 0.03F}, {width * 0.2F, width * 0.24F}),
               palette::gold, width * 0.04F);
  painter.list().AddCircleFilled({centre_of(box).x, lid + width * 0.04F}, width * 0.04F, palette::ink);
}

void draw_plate(const Painter& painter, const TableLayout& layout, Seat seat, const Plate& plate) {
  const SeatLayout& own = layout.seats[seat];
  const float radius = size_of(own.portrait).x / 2;
  if (plate.is_awaited) {
    painter.glow(own.portrait, palette::gold, radius, radius * 0.45F, true);
    painter.list().AddCircleFilled(centre_of(own.portrait), radius + 2 * layout.unit, palette::white);
  }
  draw_portrait(painter, own.portrait, plate.emblem, plate.mood);
  if (plate.is_ahead) draw_crown(painter, own.portrait);
  if (!plate.remark.empty()) draw_bubble(painter, layout, seat, plate.remark);
  if (!plate.remark.empty() && !has_room_for_both(own, layout.unit)) return;

  const float widest = size_of(own.name).x;
  const Align align = align_of_name(own);
  const Point middle{between(own.name.low, own.name.high, as_float(align) / 2).x, centre_of(own.name).y};
  if (is_slim(own, layout.unit)) {
    const Phrase line = plate.note_matters ? dotted({plate.name, plate.notes.back()}) : plate.name;
    return painter.text(middle, line,
                        {painter.fits(line, Face::label, widest) ? Face::label : Face::caption, palette::text,
                         align, widest});
  }
  const bool has_two_lines =
      own.name_is_under_portrait || !plate.notes.front().empty() || !plate.remark.empty();
  const Point half_line{0, has_two_lines ? std::max(10.5F * layout.unit, size_of(own.name).y * 0.24F) : 0};
  painter.text(middle - half_line, plate.name, {Face::label, palette::text, align, widest});
  if (!plate.remark.empty()) return;
  painter.text(middle + half_line, painter.first_to_fit(plate.notes, Face::caption, widest),
               {Face::caption, plate.note_matters ? palette::pale_gold : palette::quiet_text, align, widest});
}

void draw_count(const Painter& painter, const TableLayout& layout, Seat seat, int count, Hue hue) {
  const SeatLayout& own = layout.seats[seat];
  const float unit = layout.unit;
  const Face face = own.count_is_by_name && is_slim(own, unit) ? Face::label : Face::display;
  const std::string number = std::to_string(count);
  const float height = painter.height_of(face) * (own.count_is_by_name ? 1.1F : 1.16F);
  const float width = own.count_is_by_name
                          ? 46 * unit
                          : std::max(painter.width_of(number, face) + height * 0.6F, height * 1.35F);
  const Box box = box_around(own.count, {width, height});
  painter.shadow(box, height / 2, 2 * unit);
  painter.fill(box, colour_of(hue), height / 2);
  painter.fill(grown(box, -2.5F * unit), palette::panel, height / 2);
  painter.text(own.count, number, {.face = face, .widest = width - 12 * unit});
}

void draw_value(const Painter& painter, Box card, Card face, const Settings& settings, float unit) {
  const int value = value_of(face, settings);
  const Point size = size_of(card);
  if ((face.rank() <= Rank::ten && value > 0) || size.x < 30 * unit) return;
  painter.chip(card.low + Point{size.x * 0.36F, size.y * 0.86F}, signed_text(value),
               {.face = size.x > 130 * unit  ? Face::display
                        : size.x > 50 * unit ? Face::label
                                             : Face::caption},
               palette::neutral);
}

void draw_star_badge(const Painter& painter, Point centre, float unit) {
  painter.list().AddCircleFilled(centre, 13 * unit, palette::gold);
  painter.star(centre, 10 * unit, palette::ink);
}

}  // namespace war

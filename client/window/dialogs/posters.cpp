// Large tiles that can be told apart without reading: each game by its cards.
#include "window/dialogs/form_parts.hpp"
#include "window/look/marks.hpp"

namespace war {
namespace {

/// Its time, or its count of games with an arrow, ending at `right`. Returns the width that it takes.
float draw_aside(const Painter& painter, Point right, const Control& item, Colour colour, float widest) {
  const float arrow = item.role == Role::button ? em(0.6F) : 0;
  if (arrow > 0) {
    for (const Point corner : {Point{-0.26F, -0.24F}, Point{-0.02F, 0.02F}, Point{-0.26F, 0.28F}})
      painter.list().PathLineTo(right + corner * em());
    compat::stroke_path(painter.list(), colour, em(0.1F));
  }
  const float words = std::min(painter.width_of(item.aside, Face::small), widest - arrow);
  painter.text(right - Point{arrow, 0}, item.aside, {Face::small, colour, Align::right, words});
  return words + arrow;
}

float detail_pitch(const Painter& painter) { return std::round(painter.height_of(Face::small) * 1.12F); }

std::vector<std::string> detail_of(const Painter& painter, const Control& item, float tile_width,
                                   std::size_t most) {
  return painter.even_lines_of(item.detail, Face::small, tile_width - em(1), most);
}

struct PosterShape {
  Point size{};
  float band = 0;
  bool has_detail = false;
  std::size_t lines = 0;  // of its detail
};

void draw_poster(const Widgets& widgets, CardTextures& cards, const Control& item, const PosterShape& shape) {
  const float rounding = em(0.7F);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, rounding);
  widgets.blank_button(item, shape.size);
  ImGui::PopStyleVar();
  if (!ImGui::IsItemVisible()) return;
  const Painter painter = widgets.painter();
  const Box box = last_item_box();
  const Box band{box.low, {box.high.x, box.low.y + shape.band}};
  if (item.on) paint_chosen(painter, box, rounding);
  const Colour felt = palette::felts.at(static_cast<std::size_t>(std::get<Felt>(item.swatch.value())));
  painter.list().PushClipRect(band.low, band.high, true);
  painter.fill(box, mixed(felt, palette::black, is_lit(widgets) ? 0 : 0.1F), rounding);
  // A small tile has its time beside its picture.
  const float beside = shape.has_detail ? 0 : shape.size.x * 0.36F;
  draw_game(painter, cards, {band.low, band.high - Point{beside, 0}}, item.game);
  painter.list().PopClipRect();
  if (item.on) {
    paint_chosen_edge(painter, box, rounding);
    paint_tick_badge(painter, Point{box.high.x, box.low.y} + Point{-1, 1} * em(shape.has_detail ? 1 : 0.8F),
                     em(shape.has_detail ? 0.58F : 0.48F));
  }

  const Box words{{box.low.x + em(0.6F), band.high.y}, box.high - Point{em(0.4F), 0}};
  if (!shape.has_detail) {
    Control brief = item;
    if (item.role == Role::button && !item.on) brief.aside = "";
    draw_aside(painter, band.high - Point{em(0.4F), em(0.85F)}, brief, palette::text, shape.size.x * 0.44F);
    return painter.text({words.low.x, centre_of(words).y}, item.name,
                        {Face::subtitle, palette::ink, Align::left, size_of(words).x});
  }
  const float line = words.low.y + em(1.05F);
  const float aside = draw_aside(painter, {words.high.x - em(0.15F), line}, item, palette::quiet_ink,
                                 size_of(words).x * 0.36F);
  painter.text({words.low.x, line}, item.name,
               {Face::subtitle, palette::ink, Align::left, size_of(words).x - aside - em(0.5F)});
  for (float down = em(2.15F);
       const std::string& part : detail_of(painter, item, shape.size.x, shape.lines)) {
    painter.text(words.low + Point{0, down}, part,
                 {Face::small, palette::quiet_ink, Align::left, size_of(words).x});
    down += detail_pitch(painter);
  }
}

}  // namespace

void draw_posters(const Widgets& widgets, CardTextures& cards, std::span<const Control> items) {
  PosterShape shape{.has_detail = !widgets.sizing().compact && ImGui::GetIO().DisplaySize.y >= em(37)};
  const float gap = std::round(em(shape.has_detail ? 0.6F : 0.35F));
  const float room = ImGui::GetContentRegionAvail().x + gap;
  const int columns = std::clamp(static_cast<int>(room / em(shape.has_detail ? 11.5F : 8.5F)), 2, 4);
  shape.band = std::round(em(shape.has_detail ? 4.9F : 3.1F));
  shape.size = {std::max(std::floor(room / as_float(columns) - gap), 1.0F),
                shape.band + std::round(em(1.65F))};
  if (shape.has_detail) {
    // The room for lines stays the same when a group's tile comes to show one of its games.
    shape.lines = 2;
    for (const Control& item : items) {
      if (item.role == Role::choice)
        shape.lines = std::max(shape.lines, detail_of(widgets.painter(), item, shape.size.x, 3).size());
    }
    shape.size.y += std::round(em(0.6F)) + as_float(shape.lines) * detail_pitch(widgets.painter());
  }
  {
    const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {gap, gap});
    for (int place = 0; const Control& item : items) {
      if (place++ % columns > 0) ImGui::SameLine();
      draw_poster(widgets, cards, item, shape);
    }
  }
  const auto chosen = std::ranges::find_if(items, &Control::on);
  if (shape.has_detail) return ImGui::Dummy({1, em(0.1F)});
  widgets.painter().even_lines(reserve({0, em(is_wide() ? 1.1F : 2.15F)}),
                               chosen != items.end() ? chosen->detail : "", {.colour = palette::quiet_ink});
}

}  // namespace war

#include "window/dialogs/form_parts.hpp"

namespace war {
namespace {

struct TileShape {
  int columns = 1;
  Point size;
};

float tile_gap() { return em(0.25F); }

TileShape shape_of_tiles(const Widgets& widgets, const Controls& list, float room) {
  const float side = widgets.sizing().compact ? std::min(list.tile, 2.8F) : list.tile;
  const Point least = list.look == Look::names ? Point{em(30), em(1.7F)} : Point{em(side + 5.6F), em(side)};
  const int columns = std::max(static_cast<int>((room + tile_gap()) / (least.x + tile_gap())), 1);
  return {columns,
          {std::max((room + tile_gap()) / as_float(columns) - tile_gap(), 1.0F),
           std::max(least.y, widgets.sizing().target)}};
}

/// Of a list that shows them all.
float height_of_tiles(const Widgets& widgets, const Controls& list) {
  const Point padding = point_of(ImGui::GetStyle().WindowPadding);
  const auto [columns, size] =
      shape_of_tiles(widgets, list, ImGui::GetContentRegionAvail().x - 2 * padding.x);
  const int rows = std::max((static_cast<int>(list.items.size()) + columns - 1) / columns, 1);
  return as_float(rows) * (size.y + tile_gap()) + 2 * padding.y;
}

void draw_tiles(const Widgets& widgets, const Controls& list, bool follow) {
  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {tile_gap(), tile_gap()});
  const auto [columns, tile] = shape_of_tiles(widgets, list, ImGui::GetContentRegionAvail().x);
  for (int place = 0; const Control& item : list.items) {
    if (place++ % columns > 0) ImGui::SameLine();
    draw_player_button(widgets, item, tile);
    if (item.on && follow) ImGui::SetScrollHereY();
  }
}

void draw_file_icon(const Painter& painter, Point corner, bool is_folder) {
  const auto part = [&](Point low, Point high) { return Box{corner + low * em(), corner + high * em()}; };
  if (!is_folder) return painter.fill(part({0.2F, 0}, {0.92F, 1}), palette::paper_line, em(0.12F));
  painter.fill(part({0, 0.08F}, {0.5F, 0.4F}), palette::gold, em(0.1F));
  painter.fill(part({0, 0.24F}, {1.15F, 0.95F}), palette::gold, em(0.1F));
}

/// Its name, with its `aside` at the right and its `detail` below. Of files, the folders stand out.
void draw_entry(const Widgets& widgets, const Controls& list, const Control& item) {
  const bool is_file = list.look == Look::files;
  const Painter painter = widgets.painter();
  const float room = ImGui::GetContentRegionAvail().x - em(0.3F);
  const float indent = is_file ? em(1.6F) : 0;
  // Where the two cannot share a line, the aside goes last.
  const bool is_beside =
      is_file ||
      painter.width_of(item.name, Face::bold) + painter.width_of(item.aside, Face::body) + em() < room;
  std::vector<std::string> below = painter.even_lines_of(item.detail, Face::body, room, is_file ? 1 : 2);
  if (!is_beside) below.push_back(painter.language()(item.aside));
  const float pitch = em(1.2F);
  widgets.row(item, is_file ? em(list.tile)
                            : pitch * as_float(std::max<std::size_t>(below.size(), 1) + 1) + em(0.1F));
  if (!ImGui::IsItemVisible()) return;
  const Box box = grown(last_item_box(), -em(0.3F));
  Point line{box.low.x, centre_of(box).y - pitch * as_float(below.size()) / 2};
  const float aside =
      is_beside ? std::min(painter.width_of(item.aside, Face::body), size_of(box).x * (is_file ? 0.45F : 1))
                : 0;
  if (is_file) draw_file_icon(painter, {box.low.x, line.y - em(0.5F)}, item.stands_out);
  if (is_beside)
    painter.text({box.high.x, line.y}, item.aside, {Face::body, palette::quiet_ink, Align::right, aside});
  painter.text(line + Point{indent, 0}, item.name,
               {Face::bold, palette::ink, Align::left, size_of(box).x - indent - aside - em(0.3F)});
  for (const std::string& words : below) {
    line.y += pitch;
    painter.text(line, words, {Face::body, palette::quiet_ink, Align::left, size_of(box).x});
  }
}

}  // namespace

void draw_list(const Widgets& widgets, const Controls& list, float height, bool follow) {
  if (list.look == Look::pupils) return draw_class_table(widgets, list.items, height);
  if (list.look == Look::sheet) return draw_sheet(widgets, list, height);
  if (list.look == Look::desks) return draw_desks(widgets, list.items, height);
  // On a phone, a few names must not push what follows them out of sight.
  const bool has_tiles = list.look == Look::tiles || list.look == Look::names;
  if (has_tiles && widgets.sizing().compact &&
      ImGui::GetContentRegionAvail().x > ImGui::GetIO().DisplaySize.x / 2)
    height = std::min(height, height_of_tiles(widgets, list));
  const Scope scrolling = scrolling_list("list", {0, height});
  if (has_tiles) return draw_tiles(widgets, list, follow);
  for (const Control& item : list.items) draw_entry(widgets, list, item);
  for (const Phrase& note : list.notes) widgets.quiet(note);
}

}  // namespace war

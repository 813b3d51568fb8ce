// Badges in a grid, each with what it takes and what it brings.
#include "window/dialogs/form_parts.hpp"
#include "window/look/mascots.hpp"

namespace war {
namespace {

float shelf_line() { return em(1.04F); }
float room_for_words(float cell) { return std::max(cell - em(4.2F), em()); }

/// Those under its name.
std::vector<std::string> lines_for(const Painter& painter, const Medal& medal, float cell) {
  std::vector<std::string> lines = painter.even_lines_of(medal.how, Face::body, room_for_words(cell));
  if (!medal.brings.empty()) lines.push_back(painter.language()(with_sign("+", medal.brings)));
  return lines;
}

void draw_cell(const Painter& painter, Box cell, const Medal& medal) {
  const Box box = grown(cell, -em(0.2F));
  painter.fill(box, medal.is_earned ? palette::paper_gold : palette::paper_shade, em(radius::medium));
  draw_medal(painter, {box.low.x + em(1.75F), centre_of(box).y}, em(1.3F), medal);
  const std::vector<std::string> lines = lines_for(painter, medal, size_of(cell).x);
  const float widest = room_for_words(size_of(cell).x);
  Point at{box.low.x + em(3.5F), centre_of(box).y - shelf_line() * as_float(lines.size()) / 2};
  painter.text(at, medal.is_earned ? with_sign("✓", medal.name) : medal.name,
               {Face::bold, palette::ink, Align::left, widest});
  for (const std::string& line : lines) {
    at.y += shelf_line();
    painter.text(at, line, {Face::body, palette::quiet_ink, Align::left, widest});
  }
}

}  // namespace

void draw_picture(const Widgets& widgets, const Shelf& shelf) {
  const Painter painter = widgets.painter();
  const float room = ImGui::GetContentRegionAvail().x;
  const std::size_t columns = std::clamp<std::size_t>(
      static_cast<std::size_t>(std::max(room, 0.0F) / em(widgets.sizing().least_text > 0 ? 17 : 13.5F)), 1,
      shelf.medals.size());
  const float width = room / as_float(columns);
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  float down = 0;
  for (std::span<const Medal> rest{shelf.medals}; !rest.empty();) {
    const std::span<const Medal> row = rest.first(std::min(columns, rest.size()));
    rest = rest.subspan(row.size());
    std::size_t lines = 2;
    for (const Medal& medal : row) lines = std::max(lines, lines_for(painter, medal, width).size());
    const Point cell{width, shelf_line() * as_float(lines + 1) + em(1.2F)};
    for (Point at = corner + Point{0, down}; const Medal& medal : row) {
      draw_cell(painter, {at, at + cell}, medal);
      at.x += width;
    }
    down += cell.y;
  }
  ImGui::Dummy({room, down});
}

}  // namespace war

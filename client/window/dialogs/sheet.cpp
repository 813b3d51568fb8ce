// A file's rows: a grid where it is wide, and a few lines for each row where it is not.
#include "window/dialogs/form_parts.hpp"

namespace war {
namespace {

/// The room at the left for a row's tick.
float tick_width() { return em(1.5F); }

void write_cell(const Painter& painter, Point start, float width, const Phrase& words, Face face,
                Colour colour) {
  painter.text(start, words, {face, colour, Align::left, width - em(0.4F)});
}

void draw_grid_heading(const Widgets& widgets, const Controls& sheet, std::span<const Control> pickers,
                       float cell_width) {
  const Scope padding = with_style(ImGuiStyleVar_CellPadding, {});
  const int columns = static_cast<int>(1 + pickers.size() + sheet.notes.size());
  if (!ImGui::BeginTable("marks", columns, ImGuiTableFlags_NoPadInnerX)) return;
  for (int column = 0; column < columns; ++column)
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthFixed,
                            column == 0 ? tick_width() + ImGui::GetStyle().WindowPadding.x : cell_width);
  ImGui::TableNextColumn();
  for (const Control& picker : pickers) {
    ImGui::TableNextColumn();
    widgets.dropdown(picker, {});
  }
  for (const Phrase& note : sheet.notes) {
    ImGui::TableNextColumn();
    const Box box = reserve({cell_width, ImGui::GetFrameHeight()});
    widgets.painter().lines({box.low + Point{em(0.2F), 0}, box.high}, note,
                            {Face::bold, palette::ink, Align::left});
  }
  ImGui::EndTable();
}

void draw_grid_row(const Widgets& widgets, const Control& row, std::size_t file_cells, float cell_width) {
  widgets.row(row, em(1.3F));
  if (!ImGui::IsItemVisible()) return;
  const Painter painter = widgets.painter();
  const Point left{ImGui::GetCursorScreenPos().x, centre_of(last_item_box()).y};
  draw_tick_box(painter, left + Point{em(0.6F), 0}, row.on);
  const auto start_of = [&](std::size_t column) {
    return left + Point{tick_width() + cell_width * as_float(column), 0};
  };
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    write_cell(painter, start_of(column), cell_width, row.cells[column],
               column < file_cells ? Face::body : Face::bold, row.on ? palette::ink : palette::quiet_ink);
  }
}

void draw_narrow_row(const Widgets& widgets, const Control& row) {
  widgets.row(row, em(row.value.empty() ? 1.3F : 2.5F));
  if (!ImGui::IsItemVisible()) return;
  const Painter painter = widgets.painter();
  const Box box = last_item_box();
  const Point middle{box.low.x + tick_width(), centre_of(box).y};
  const Point half_line{0, row.value.empty() ? 0 : em(0.6F)};
  draw_tick_box(painter, {box.low.x + em(0.7F), middle.y}, row.on);
  write_cell(painter, middle - half_line, box.high.x - middle.x, row.name, Face::body,
             row.on ? palette::ink : palette::quiet_ink);
  write_cell(painter, middle + half_line, box.high.x - middle.x, row.value, Face::bold, palette::ink);
}

}  // namespace

void draw_sheet(const Widgets& widgets, const Controls& sheet, float height) {
  const std::span pickers{sheet.items.begin(), std::ranges::find(sheet.items, Role::toggle, &Control::role)};
  const ImGuiStyle& style = ImGui::GetStyle();
  const float room =
      ImGui::GetContentRegionAvail().x - tick_width() - 2 * style.WindowPadding.x - style.ScrollbarSize;
  const float cell_width = room / as_float(pickers.size() + sheet.notes.size());
  const bool is_grid = is_wide() && cell_width >= em(6);
  const float top = ImGui::GetCursorScreenPos().y;
  if (is_grid) draw_grid_heading(widgets, sheet, pickers, cell_width);

  const Scope scrolling = scrolling_list("sheet", {0, height - (ImGui::GetCursorScreenPos().y - top)});
  for (const Control& picker : is_grid ? pickers.first(0) : pickers) {
    widgets.quiet(picker.name);
    widgets.dropdown(picker, {});
  }
  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {0, em(0.1F)});
  for (const Control& item : std::span{sheet.items}.subspan(pickers.size())) {
    if (!item.cells.empty() && is_grid) draw_grid_row(widgets, item, pickers.size(), cell_width);
    if (!item.cells.empty() && !is_grid) draw_narrow_row(widgets, item);
    ImGui::Indent(tick_width());
    if (item.cells.empty()) widgets.tick(item);
    if (!item.detail.empty()) widgets.text(item.detail, Face::body, palette::middling);
    ImGui::Unindent(tick_width());
  }
}

}  // namespace war

#include "window/dialogs/form_parts.hpp"

#include <numeric>

namespace war {
namespace {

Face face_of(int row, int marked) { return row == marked ? Face::bold : Face::body; }
Colour colour_of(int row, int marked) { return row == marked ? palette::chosen : palette::ink; }

/// The columns' own weights if the text allows, since those stay put as figures change; else what the text
/// needs; else nothing.
std::vector<float> weights_for(const Painter& painter, std::span<const Column> columns, const GridRows& rows,
                               int marked) {
  const float room =
      ImGui::GetContentRegionAvail().x - 2 * ImGui::GetStyle().CellPadding.x * as_float(columns.size());
  std::vector<float> given;
  std::vector<float> needed;
  for (const Column& column : columns) {
    given.push_back(column.weight);
    needed.push_back(painter.least_width_of(column.heading, Face::body) + 2);
  }
  for (int row = 0; row < std::ssize(rows); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column)
      needed[column] =
          std::max(needed[column], painter.least_width_of(rows[row][column], face_of(row, marked)) + 2);
  }
  const float unit = room / std::reduce(given.begin(), given.end());
  if (std::ranges::equal(given, needed, [&](float weight, float need) { return weight * unit >= need; }))
    return given;
  return std::reduce(needed.begin(), needed.end()) <= room ? needed : std::vector<float>{};
}

void draw_paragraphs(const Widgets& widgets, std::span<const Column> columns, const GridRows& rows,
                     int marked) {
  for (int row = 0; row < std::ssize(rows); ++row) {
    // Lines break only between figures: ImGui would break one at its decimal point.
    Phrases lines;
    Phrase line;
    for (std::size_t column = 1; column < columns.size(); ++column) {
      const Phrase figure =
          joined({columns.size() > 2 ? columns[column].heading : "", rows[row][column]}, " ");
      const Phrase longer = dotted({line, figure});
      const bool fits =
          line.empty() || widgets.painter().width_of(longer, Face::body) < ImGui::GetContentRegionAvail().x;
      if (!fits) lines.push_back(line);
      line = fits ? longer : figure;
    }
    lines.push_back(line);
    ImGui::Separator();
    widgets.text(rows[row].front(), Face::bold, colour_of(row, marked));
    for (const Phrase& figures : lines) widgets.quiet(figures);
  }
}

}  // namespace

void draw_picture(const Widgets& widgets, const Grid& grid) {
  const auto& [columns, rows, marked] = grid;
  const std::vector<float> weights = weights_for(widgets.painter(), columns, rows, marked);
  if (weights.empty()) return draw_paragraphs(widgets, columns, rows, marked);
  if (!ImGui::BeginTable("grid", static_cast<int>(columns.size()),
                         ImGuiTableFlags_RowBg | ImGuiTableFlags_PadOuterX))
    return;
  const auto cell = [&](const Phrase& words, Face face, Colour colour) {
    ImGui::TableNextColumn();
    const Box box = reserve({0, em()});
    const bool first = ImGui::TableGetColumnIndex() == 0;
    widgets.painter().text({first ? box.low.x : box.high.x, centre_of(box).y}, words,
                           {face, colour, first ? Align::left : Align::right, size_of(box).x});
  };
  for (const float weight : weights)
    ImGui::TableSetupColumn(nullptr, ImGuiTableColumnFlags_WidthStretch, weight);
  ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
  for (const Column& column : columns) cell(column.heading, Face::body, palette::quiet_ink);
  for (int row = 0; row < std::ssize(rows); ++row) {
    ImGui::TableNextRow();
    for (const Phrase& words : rows[row]) cell(words, face_of(row, marked), colour_of(row, marked));
  }
  ImGui::EndTable();
}

}  // namespace war

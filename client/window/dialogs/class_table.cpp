#include "window/dialogs/form_parts.hpp"

#include <fmt/core.h>

#include "window/look/mascots.hpp"

namespace war {
namespace {

/// Where the name, the level, the share known, the days and the trend begin, and where the last ends.
constexpr std::array column_starts{0.0F, 0.3F, 0.6F, 0.74F, 0.82F, 1.0F};

Box cell_in(Box row, std::size_t column) {
  return {{between(row.low, row.high, column_starts.at(column)).x, row.low.y},
          {between(row.low, row.high, column_starts.at(column + 1)).x - em(0.3F), row.high.y}};
}

void write_in(const Painter& painter, Box cell, std::string_view words, Colour colour = palette::text) {
  painter.text({cell.low.x, centre_of(cell).y}, words, {Face::body, colour, Align::left, size_of(cell).x});
}

Colour trend_colour(const Control& pupil) { return pupil.stands_out ? palette::error_text : palette::text; }

void draw_wide_row(const Painter& painter, Box row, const Control& pupil) {
  write_in(painter, cell_in(row, 0), pupil.name);
  write_in(painter, cell_in(row, 1), pupil.cells.at(0));
  const Box bar = grown(cell_in(row, 2), -em(0.05F));
  painter.fill(bar, palette::control, em(0.15F));
  if (pupil.number > 0)
    painter.fill({bar.low, {between(bar.low, bar.high, as_float(pupil.number) / 100).x, bar.high.y}},
                 palette::good, em(0.15F));
  painter.text(centre_of(bar), fmt::format("{}%", pupil.number), {.widest = size_of(bar).x});
  write_in(painter, cell_in(row, 3), pupil.cells.at(1));
  write_in(painter, cell_in(row, 4), pupil.cells.at(2), trend_colour(pupil));
}

void draw_narrow_row(const Painter& painter, Box row, const Control& pupil) {
  const float line = size_of(row).y / 3;
  const auto nth = [&](int number) {
    return Box{row.low + Point{0, line * as_float(number)},
               {row.high.x, row.low.y + line * as_float(number + 1)}};
  };
  write_in(painter, nth(0), pupil.name, palette::gold);
  write_in(painter, nth(1), pupil.cells.at(0));
  write_in(painter, nth(2), pupil.detail, trend_colour(pupil));
}

}  // namespace

void draw_class_table(const Widgets& widgets, std::span<const Control> pupils, float height) {
  const bool wide = ImGui::GetContentRegionAvail().x >= em(27);
  const float marks = em(2.7F);
  const Box heading = wide ? reserve({0, em()}) : Box{};
  const Painter over_list = widgets.painter();
  if (wide) height -= em() + ImGui::GetStyle().ItemSpacing.y;
  const Scope padding = with_style(ImGuiStyleVar_WindowPadding, {em(0.3F), em(0.2F)});
  const Scope scrolling = scrolling_list("class", {0, height});
  const float left = ImGui::GetCursorScreenPos().x + marks;
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  for (std::size_t column = 0; const char* const title : {"Pupil", "Level", "Known", "Days", "This week"}) {
    if (wide)
      write_in(over_list, cell_in({{left, heading.low.y}, {right, heading.high.y}}, column++), title,
               palette::quiet_text);
  }

  const Scope spacing = with_style(ImGuiStyleVar_ItemSpacing, {});
  // As close as it takes to have a whole class in sight.
  const float fitting =
      std::clamp(std::floor((height - em(0.5F)) / as_float(std::max<std::size_t>(pupils.size(), 1))),
                 em(1.05F), em(1.6F));
  const float pitch = wide ? std::max(fitting, widgets.sizing().target) : em(4);
  const Painter painter = widgets.painter();
  for (const Control& pupil : pupils) {
    widgets.row(pupil, pitch);
    if (!ImGui::IsItemVisible()) continue;
    const Box row = last_item_box();
    const Box tick = box_around({row.low.x + em(0.6F), centre_of(row).y}, {em(0.85F), em(0.85F)});
    painter.outline(tick, palette::quiet_text, em(0.15F), 1);
    if (pupil.on) painter.text(centre_of(tick), "✓", {Face::bold, palette::gold});
    draw_emblem(painter, {row.low.x + em(1.85F), centre_of(row).y}, std::min(pitch / 2, em(0.7F)),
                pupil.emblem.value());
    const float margin = wide ? 0 : em(0.3F);
    if (!wide) painter.fill({{row.low.x, row.high.y - 1}, row.high}, palette::line);
    (wide ? draw_wide_row : draw_narrow_row)(
        painter, {{left, row.low.y + margin}, {right, row.high.y - margin}}, pupil);
  }
}

}  // namespace war

// A dialog's last row: any extras at the left, and the way out and the main button at the right.
#include "window/dialogs/form_parts.hpp"

namespace war {
namespace {

float footer_height() { return std::max(em(2.35F), ImGui::GetFrameHeight()); }

/// `place` puts the cursor where the button of that index goes, and gives its width.
void draw_buttons(const Widgets& widgets, std::span<const Control> buttons,
                  const std::function<float(std::size_t)>& place) {
  const float height = footer_height();
  for (std::size_t index = buttons.size(); index-- > 0;) {
    const Control& button = buttons[index];
    const float width = place(index);
    const bool is_large =
        button.stands_out && widgets.painter().fits(button.name, Face::subtitle, width - em());
    const bool is_bold = widgets.painter().fits(button.name, Face::bold, width - em(0.6F));
    const Scope font = widgets.in_face(is_large ? Face::subtitle : is_bold ? Face::bold : Face::body);
    const Scope ground = with_colour(ImGuiCol_Button, palette::paper);
    widgets.button(button, {width, height}, "footer" + std::to_string(index));
  }
}

/// At the foot of the dialog, over whatever is scrolled past it.
void draw_pinned(const Widgets& widgets, std::span<const Control> buttons) {
  const ImGuiStyle& style = ImGui::GetStyle();
  // A button that a finger can press has room for two lines.
  const float widest = widest_of(widgets, buttons) * (widgets.sizing().target > 0 ? 0.7F : 1) + em(1.5F);
  const ButtonRows planned{static_cast<int>(buttons.size()), widest};
  const float width = ImGui::GetWindowWidth() - (ImGui::GetScrollMaxY() > 0 ? style.ScrollbarSize : 0);
  const float height = as_float(planned.rows()) * (footer_height() + style.ItemSpacing.y) -
                       style.ItemSpacing.y + 2 * style.WindowPadding.y;
  ImGui::Dummy({1, height - style.WindowPadding.y - style.ItemSpacing.y});
  const Point corner = point_of(ImGui::GetWindowPos()) + Point{0, ImGui::GetWindowHeight() - height};
  compat::overlay("footer", {corner, corner + Point{width, height}}, palette::paper_shade, [&] {
    ButtonRows rows{static_cast<int>(buttons.size()), widest};
    draw_buttons(widgets, buttons, [&](std::size_t /*index*/) {
      rows.next();
      return rows.width();
    });
  });
}

}  // namespace

void draw_footer(const Widgets& widgets, const Form& form) {
  const std::span<const Control> buttons = form.footer;
  if (form.usual) widgets.make_usual(*form.usual);
  const auto put_note_above = [&] {
    if (!form.footnote.empty()) widgets.quiet(form.footnote);
  };
  widgets.tell(form.footnote);
  if (ImGui::GetWindowHeight() > ImGui::GetIO().DisplaySize.y - em()) {
    put_note_above();
    return draw_pinned(widgets, buttons);
  }
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  const float room = ImGui::GetContentRegionAvail().x;
  std::vector<float> widths;
  float all = -gap;
  for (const Control& button : buttons) {
    const float words =
        widgets.painter().width_of(button.name, button.stands_out ? Face::subtitle : Face::bold);
    all += widths.emplace_back(std::max(words + em(2), em(5.5F))) + gap;
  }
  const bool has_room_for_note = room - all > em(14);
  if (!has_room_for_note) put_note_above();
  ImGui::Dummy({1, em(0.1F)});
  // A little too wide, they close up. Beyond that, each has a row.
  if (all * 0.72F > room) return draw_buttons(widgets, buttons, [&](std::size_t /*index*/) { return room; });
  const float gaps = gap * as_float(buttons.size() - 1);
  const float share = std::min((room - gaps) / (all - gaps), 1.0F);
  const float spare = std::max(room - all, 0.0F);
  const std::size_t first_at_right = buttons.size() - form.extras - 1;
  draw_buttons(widgets, buttons, [&](std::size_t index) {
    if (index + 1 < buttons.size()) ImGui::SameLine();
    if (index == first_at_right) {
      const Point corner = point_of(ImGui::GetCursorScreenPos());
      if (has_room_for_note)
        widgets.painter().even_lines({corner, corner + Point{spare - gap, footer_height()}}, form.footnote,
                                     {.colour = palette::quiet_ink});
      ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::floor(spare));
    }
    return std::floor(widths[index] * share);
  });
}

}  // namespace war

#include "window/dialogs/dialog.hpp"

namespace war {
namespace {

using Labels = std::initializer_list<std::string_view>;

float button_height() { return std::max(em(1.85F), ImGui::GetFrameHeight()); }

float width_for(const Widgets& widgets, std::string_view label) {
  return widgets.painter().width_of(label, Face::body) + em(1.5F);
}

/// `place` puts the cursor where the next button goes, and gives its width.
std::string_view draw_buttons(const Widgets& widgets, Labels labels, Focus focus,
                              const std::function<float(std::string_view)>& place) {
  // A pinned footer is a window of its own, which may appear after the dialog has been measured.
  const bool takes_focus = focus == Focus::now || (focus == Focus::at_first && ImGui::IsWindowAppearing());
  std::string_view pressed;
  for (const auto* label = labels.end(); label-- != labels.begin();) {
    const Point size{place(*label), button_height()};
    const bool usual = label == labels.begin();
    // By its place, so that a button keeps the focus when its words change.
    const std::string id = "###footer" + std::to_string(label - labels.begin());
    if (usual ? widgets.gold_button(*label, size, id) : widgets.button(*label, size, id)) pressed = *label;
    if (usual && takes_focus) compat::focus_last_item();
  }
  return pressed;
}

/// At the foot of the dialog, over whatever is scrolled past it.
std::string_view pinned_footer(const Widgets& widgets, Labels labels, Focus focus) {
  const ImGuiStyle& style = ImGui::GetStyle();
  float widest = 0;
  for (const std::string_view label : labels) widest = std::max(widest, width_for(widgets, label));
  const ButtonRows planned{static_cast<int>(labels.size()), widest};
  const float width = ImGui::GetWindowWidth() - (ImGui::GetScrollMaxY() > 0 ? style.ScrollbarSize : 0);
  const float height = as_float(planned.rows()) * (button_height() + style.ItemSpacing.y) -
                       style.ItemSpacing.y + 2 * style.WindowPadding.y;
  ImGui::Dummy({1, height - style.WindowPadding.y});

  const Point corner = point_of(ImGui::GetWindowPos()) + Point{0, ImGui::GetWindowHeight() - height};
  std::string_view pressed;
  compat::overlay("footer", {corner, corner + Point{width, height}}, palette::well, [&] {
    ButtonRows rows{static_cast<int>(labels.size()), widest};
    pressed = draw_buttons(widgets, labels, focus, [&](std::string_view /*label*/) {
      rows.next();
      return rows.width();
    });
  });
  return pressed;
}

}  // namespace

bool Dialog::attempt(const std::function<void()>& work) {
  try {
    error_.clear();
    work();
  } catch (const Error& error) {
    error_ = error.what();
    error_is_new_ = true;
  }
  return error_.empty();
}

void Dialog::draw_error(const Widgets& widgets) {
  widgets.error(error_);
  if (std::exchange(error_is_new_, false) && widgets.sizing().compact) ImGui::SetScrollHereY(0.5F);
}

std::string_view footer(const Widgets& widgets, Labels labels, Focus focus) {
  const bool fills_screen = ImGui::GetWindowHeight() > ImGui::GetIO().DisplaySize.y - em();
  if (fills_screen) return pinned_footer(widgets, labels, focus);
  const auto width_of = [&](std::string_view label) { return std::max(width_for(widgets, label), em(5.5F)); };
  float width = -ImGui::GetStyle().ItemSpacing.x;
  for (const std::string_view label : labels) width += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::Spacing();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
  return draw_buttons(widgets, labels, focus, [&, first = true](std::string_view label) mutable {
    if (!std::exchange(first, false)) ImGui::SameLine();
    return width_of(label);
  });
}

}  // namespace war

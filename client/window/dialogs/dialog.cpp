#include "window/dialogs/dialog.hpp"

namespace war {

bool Dialog::attempt(const std::function<void()>& work) {
  try {
    error_.clear();
    work();
  } catch (const Error& error) {
    error_ = error.what();
  }
  return error_.empty();
}

std::string_view footer(const Widgets& widgets, std::initializer_list<std::string_view> labels, Focus focus) {
  const auto width_of = [&](std::string_view label) {
    return std::max(widgets.painter().width_of(label, Face::body) + em(1.5F), em(5.5F));
  };
  float width = -ImGui::GetStyle().ItemSpacing.x;
  for (const std::string_view label : labels) width += width_of(label) + ImGui::GetStyle().ItemSpacing.x;
  ImGui::Spacing();
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));

  std::string_view pressed;
  for (const auto* label = labels.end(); label-- != labels.begin();) {
    const Point size{width_of(*label), em(1.85F)};
    const bool usual = label == labels.begin();
    // By its place, so that a button keeps the focus when its words change.
    const std::string id = "###footer" + std::to_string(label - labels.begin());
    if (usual ? widgets.gold_button(*label, size, id) : widgets.button(*label, size, id)) pressed = *label;
    if (usual && focus == Focus::here && ImGui::IsWindowAppearing()) compat::focus_last_item();
    if (!usual) ImGui::SameLine();
  }
  return pressed;
}

}  // namespace war

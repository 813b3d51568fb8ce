#include "window/look/imgui_style.hpp"

#include <cmath>
#include <initializer_list>

#include "window/imgui/compat.hpp"
#include "window/look/theme.hpp"

namespace war {

void style_imgui(const Sizing& sizing) {
  ImGuiStyle style;
  style.WindowPadding = {14, 10};
  style.FramePadding = {10, 5};
  style.ItemSpacing = {8, 7};
  style.CellPadding = {6, 2};
  style.WindowRounding = rounding_of(radius::large, 1);
  style.PopupRounding = style.ChildRounding = style.FrameRounding = rounding_of(radius::medium, 1);
  style.GrabRounding = rounding_of(radius::small, 1);
  style.GrabMinSize = 14;
  style.WindowBorderSize = 0;
  style.FrameBorderSize = 1;
  style.CircleTessellationMaxError = 0.12F;
  style.DisabledAlpha = 0.5F;
  style.SelectableTextAlign = {0, 0.5F};
  if (sizing.target > 0) {
    style.GrabMinSize = 28;
    style.ScrollbarSize = 8;  // it only shows the place: a finger drags the page itself
    style.WindowPadding.x = 10;
  }
  style.ScaleAllSizes(sizing.scale);
  style.FramePadding.y = std::max(style.FramePadding.y,
                                  std::ceil((sizing.target - std::round(body_text_size * sizing.scale)) / 2));

  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(palette::text, {ImGuiCol_Text, compat::focus_ring_colour()});
  paint(palette::quiet_text, {ImGuiCol_TextDisabled});
  paint(palette::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg});
  paint(palette::well, {ImGuiCol_FrameBg});
  paint(faded(palette::black, 0.3F), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
  paint(palette::control,
        {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TableHeaderBg});
  paint(palette::hovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
  paint(palette::chosen, {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive,
                          ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  paint(palette::line, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab,
                        ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  paint(palette::gold, {ImGuiCol_CheckMark});
  paint(faded(palette::white, 0.04F), {ImGuiCol_TableRowBgAlt});
  paint(faded(palette::black, 0.55F), {ImGuiCol_ModalWindowDimBg});
  // The pointer stays where a finger last was, which must not look chosen.
  if (sizing.pointing == Pointing::touch) {
    paint(palette::control, {ImGuiCol_ButtonHovered});
    paint(palette::chosen, {ImGuiCol_HeaderHovered});
    paint(palette::well, {ImGuiCol_FrameBgHovered});
  }
  ImGui::GetStyle() = style;
}

}  // namespace war

#include "window/look/imgui_style.hpp"

#include <cmath>
#include <initializer_list>

#include "window/imgui/compat.hpp"
#include "window/look/theme.hpp"

namespace war {
namespace {

void colour_in(ImGuiStyle& style, Colour colour, std::initializer_list<ImGuiCol> parts) {
  for (const ImGuiCol part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
}

}  // namespace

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

  colour_in(style, palette::text, {ImGuiCol_Text, compat::focus_ring_colour()});
  colour_in(style, palette::quiet_text, {ImGuiCol_TextDisabled});
  colour_in(style, palette::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_MenuBarBg});
  colour_in(style, palette::well, {ImGuiCol_FrameBg});
  colour_in(style, faded(palette::black, 0.3F), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
  colour_in(style, palette::control,
            {ImGuiCol_Button, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_TableHeaderBg});
  colour_in(style, palette::hovered, {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered});
  colour_in(style, palette::chosen,
            {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg,
             ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  colour_in(style, palette::line,
            {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderLight,
             ImGuiCol_TableBorderStrong});
  colour_in(style, palette::gold, {ImGuiCol_CheckMark});
  colour_in(style, faded(palette::white, 0.04F), {ImGuiCol_TableRowBgAlt});
  colour_in(style, palette::dusk, {ImGuiCol_ModalWindowDimBg});
  // The pointer stays where a finger last was, which must not look chosen.
  if (sizing.pointing == Pointing::touch) {
    colour_in(style, palette::control, {ImGuiCol_ButtonHovered});
    colour_in(style, palette::chosen, {ImGuiCol_HeaderHovered});
    colour_in(style, palette::well, {ImGuiCol_FrameBgHovered});
  }
  ImGui::GetStyle() = style;
}

OnPaper::OnPaper(const Sizing& sizing) : before_(ImGui::GetStyle()) {
  ImGuiStyle& style = ImGui::GetStyle();
  style.FramePadding.y = std::max(style.FramePadding.y, std::round(7 * sizing.scale));
  style.FrameBorderSize = std::max(std::round(1.2F * sizing.scale), 1.0F);
  style.PopupBorderSize = 0;
  if (!sizing.compact) style.ItemSpacing.y = std::round(8 * sizing.scale);
  if (sizing.target == 0) style.ScrollbarSize = std::round(11 * sizing.scale);
  // The pointer stays where a finger last was, which must not look chosen.
  const Colour hovered = sizing.pointing == Pointing::touch ? palette::white : palette::paper_shade;
  colour_in(style, palette::ink, {ImGuiCol_Text});
  colour_in(style, palette::quiet_ink, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  colour_in(style, palette::neutral, {compat::focus_ring_colour()});
  colour_in(style, palette::paper, {ImGuiCol_PopupBg});
  colour_in(style, palette::white,
            {ImGuiCol_Button, ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  colour_in(style, hovered, {ImGuiCol_ButtonHovered});
  colour_in(style, palette::paper_shade, {ImGuiCol_ButtonActive, ImGuiCol_ChildBg, ImGuiCol_TableHeaderBg});
  colour_in(style, palette::paper_green, {ImGuiCol_Header, ImGuiCol_HeaderActive});
  colour_in(style, sizing.pointing == Pointing::touch ? palette::clear : faded(palette::paper_line, 0.45F),
            {ImGuiCol_HeaderHovered});
  colour_in(style, palette::handle,
            {ImGuiCol_TextSelectedBg, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
  colour_in(style, palette::paper_line,
            {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered,
             ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  colour_in(style, palette::clear, {ImGuiCol_ScrollbarBg});
  colour_in(style, faded(palette::paper_shade, 0.6F), {ImGuiCol_TableRowBgAlt});
}

OnPaper::~OnPaper() { ImGui::GetStyle() = before_; }

}  // namespace war

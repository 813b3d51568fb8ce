#include "window/dialogs/dialog_host.hpp"

#include "window/dialogs/form_parts.hpp"
#include "window/look/imgui_style.hpp"

namespace war {

namespace {

constexpr ImGuiWindowFlags dialog_flags =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize;

bool fills_screen(const Form& form, const Sizing& sizing) {
  constexpr float widest_note = 34;  // in ems
  const auto needs_room = [](const Part& part) {
    const auto* const controls = std::get_if<Controls>(&part);
    // A phone's keyboard would cover a field that was in the middle.
    return controls != nullptr && (controls->look == Look::field || is_list(controls->look));
  };
  return sizing.compact && (form.width > widest_note || std::ranges::any_of(form.parts, needs_room));
}

bool begin_full_screen(const std::string& id) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  const bool open = ImGui::BeginPopupModal(id.c_str(), nullptr, dialog_flags);
  ImGui::PopStyleVar();
  return open;
}

}  // namespace

bool DialogHost::covers_all(const Screen& screen, const Sizing& sizing) const {
  return is_showing(screen) && fills_screen(*screen.form, sizing);
}

Time DialogHost::next_change(const Screen& screen, Time drawn) const {
  // Figures that change more often cannot be read, and drawing them would take time from the job.
  constexpr Seconds between_figures{0.08};
  if (!screen.form) return serial_ != 0 ? drawn : never;
  if (!is_showing(screen) || frames_to_resize_ > 0) return drawn;
  return was_working_ || screen.form->working ? drawn + between_figures : never;
}

/// It is centred when it opens, and then keeps its top: a slider must not move under the hand that drags it.
bool DialogHost::begin_centred(const std::string& id, float ems) {
  const float margin = em(0.4F);
  top_ = std::max(
      std::min(settling_ > 0 ? (screen_.y - height_) * 0.52F : top_, screen_.y - height_ - margin), margin);
  const float width =
      std::max(std::min(em(ems + 1), screen_.x - (screen_.x >= em(40) ? 5 : 2) * margin), em(12));
  ImGui::SetNextWindowPos({std::round((screen_.x - width) / 2), std::round(top_)});
  const float tallest = std::max(screen_.y - 2 * margin, em(4));
  const bool is_roomy = screen_.x >= em(40) && screen_.y >= em(30);
  const Point padding = is_roomy ? Point{em(1.7F), em(1.3F)} : Point{em(1), em(0.8F)};
  // A newer ImGui would keep it out of the menu bar's room, which a tall dialog needs.
  const float needed = std::ceil(content_ - ImGui::GetStyle().ItemSpacing.y + padding.y);
  const bool is_tall = needed > ImGui::GetMainViewport()->WorkSize.y - em();
  ImGui::SetNextWindowSizeConstraints({width, is_tall ? std::min(needed, tallest) : 0}, {width, tallest});
  // Left to itself, ImGui adds a scroll bar for a fraction of a pixel.
  const ImGuiWindowFlags scrolling =
      height_ < tallest - 1 ? ImGuiWindowFlags_NoScrollbar : ImGuiWindowFlags_AlwaysVerticalScrollbar;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  const bool open = ImGui::BeginPopupModal(id.c_str(), nullptr,
                                           dialog_flags | ImGuiWindowFlags_AlwaysAutoResize | scrolling);
  ImGui::PopStyleVar();
  return open;
}

void DialogHost::draw(const Widgets& widgets, CardTextures& cards, const Screen& screen) {
  constexpr int frames_to_measure = 4;
  const std::optional<Form>& form = screen.form;
  const bool is_new = serial_ != (form ? form->serial : 0);
  serial_ = form ? form->serial : 0;
  if (is_new) {
    compat::close_popups();
    layout_ = {};
    screen_ = {};
    content_ = 0;
  }
  if (!form) return;
  const std::string id = "dialog-" + std::to_string(static_cast<int>(form->dialog_id));
  if (compat::open_popups() == 0) ImGui::OpenPopup(id.c_str());
  const Point size = point_of(ImGui::GetIO().DisplaySize);
  const bool compact = fills_screen(*form, widgets.sizing());
  settling_ = screen_ != size ? frames_to_measure : std::max(settling_ - 1, 0);
  screen_ = size;
  const OnPaper paper{widgets.sizing()};
  const bool is_open = compact ? begin_full_screen(id) : begin_centred(id, form->width);
  if (!is_open) return;
  if (is_new) ImGui::SetScrollY(0);
  compat::begin_tab_stops();
  layout_.draw(widgets, cards, screen, size.y - (compact ? ImGui::GetStyle().WindowPadding.y : em(2.7F)));
  compat::end_tab_stops();
  was_working_ = form->working;
  // ImGui learns of a change of height a frame late.
  const float content = std::round(ImGui::GetCursorPosY());
  frames_to_resize_ =
      std::abs(content_ - content) > 1 ? frames_to_measure : std::max(frames_to_resize_ - 1, 0);
  content_ = content;
  if (const int pages = compat::page_pressed(); pages != 0)
    ImGui::SetScrollY(std::max(ImGui::GetScrollY() + as_float(pages) * height_ * 0.8F, 0.0F));
  height_ = ImGui::GetWindowHeight();
  ImGui::EndPopup();
}

}  // namespace war

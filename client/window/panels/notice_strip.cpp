#include "window/panels/notice_strip.hpp"

namespace war {
namespace {

constexpr Seconds news_time{5};

std::optional<Notice> first_of(const Screen& screen) {
  return screen.notices.empty() ? std::nullopt : std::optional{screen.notices.front()};
}

}  // namespace

Time NoticeStrip::next_change(const Screen& screen) const {
  // ImGui takes a few frames to fit a window to wrapped text.
  if (first_of(screen) != shown_ || (shown_ && frames_shown_ < 3)) return {};
  return shown_ && shown_->kind == Notice::Kind::news ? shown_since_ + news_time : never;
}

void NoticeStrip::draw(const Widgets& widgets, const Screen& screen, const ScreenLayout& layout, Time now) {
  if (shown_ && shown_->kind == Notice::Kind::news && now >= shown_since_ + news_time)
    widgets.send({Action::dismiss_notice, *shown_});
  if (const auto first = first_of(screen); first != shown_) {
    shown_ = first;
    shown_since_ = now;
    frames_shown_ = 0;
  }
  if (!shown_) return;
  frames_shown_ = std::min(frames_shown_ + 1, 3);

  // At an edge of the table, clear of the timeline and of the banner. News lets presses through.
  const bool at_foot = layout.menu.low.y > 0;
  const bool problem = shown_->kind != Notice::Kind::news;
  const float padding = 2 * ImGui::GetStyle().WindowPadding.x + 2;
  const float width = std::min({em(36), size_of(layout.table).x - em(),
                                ImGui::CalcTextSize(widgets.label(shown_->text).c_str()).x + padding});
  ImGui::SetNextWindowPos(
      {centre_of(layout.table).x, at_foot ? layout.table.high.y - em(0.3F) : layout.table.low.y + em(0.3F)},
      ImGuiCond_Always, {0.5F, at_foot ? 1.0F : 0.0F});
  ImGui::SetNextWindowSize({width, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, problem ? palette::war_red : palette::chosen);
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoFocusOnAppearing | (problem ? 0 : ImGuiWindowFlags_NoInputs));
  widgets.text(shown_->text);
  if (problem)
    widgets.button(
        widgets.control("notice", widgets.touch() ? "OK" : "OK (Esc)", {Action::dismiss_notice, *shown_}),
        {em(6), 0});
  ImGui::End();
  ImGui::PopStyleColor();
}

}  // namespace war

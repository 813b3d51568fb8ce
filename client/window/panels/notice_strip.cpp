#include "window/panels/notice_strip.hpp"

namespace war {
namespace {

constexpr Seconds news_time{5};

std::optional<Notice> first_of(const Notices& notices) {
  const std::vector<Notice> all = notices.all();
  return all.empty() ? std::nullopt : std::optional{all.front()};
}

}  // namespace

Time NoticeStrip::next_change() const {
  // ImGui takes a few frames to fit a window to wrapped text.
  if (first_of(notices_) != shown_ || (shown_ && frames_shown_ < 3)) return {};
  return shown_ && shown_->kind == Notice::Kind::news ? shown_since_ + news_time : never;
}

void NoticeStrip::draw(const Widgets& widgets, const ScreenLayout& screen, Time now) {
  if (shown_ && shown_->kind == Notice::Kind::news && now >= shown_since_ + news_time)
    notices_.dismiss(*shown_);
  if (const auto first = first_of(notices_); first != shown_) {
    shown_ = first;
    shown_since_ = now;
    frames_shown_ = 0;
  }
  if (!shown_) return;
  frames_shown_ = std::min(frames_shown_ + 1, 3);

  // At an edge of the table, clear of the timeline and of the banner. News lets presses through.
  const bool at_foot = screen.menu.low.y > 0;
  const bool problem = shown_->kind != Notice::Kind::news;
  const float padding = 2 * ImGui::GetStyle().WindowPadding.x + 2;
  const float width = std::min({em(36), size_of(screen.table).x - em(),
                                ImGui::CalcTextSize(widgets.label(shown_->text).c_str()).x + padding});
  ImGui::SetNextWindowPos(
      {centre_of(screen.table).x, at_foot ? screen.table.high.y - em(0.3F) : screen.table.low.y + em(0.3F)},
      ImGuiCond_Always, {0.5F, at_foot ? 1.0F : 0.0F});
  ImGui::SetNextWindowSize({width, 0});
  ImGui::PushStyleColor(ImGuiCol_WindowBg, problem ? palette::war_red : palette::chosen);
  ImGui::Begin("notice", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                   ImGuiWindowFlags_NoFocusOnAppearing | (problem ? 0 : ImGuiWindowFlags_NoInputs));
  widgets.text(shown_->text);
  if (problem && widgets.button(widgets.touch() ? "OK" : "OK (Esc)", {em(6), 0})) notices_.dismiss(*shown_);
  ImGui::End();
  ImGui::PopStyleColor();
}

}  // namespace war

#include "window/panels/notice_strip.hpp"

#include "war/text/unicode.hpp"
#include "window/panels/timeline_bar.hpp"

namespace war {
namespace {

std::optional<Notice> first_of(const Screen& screen) {
  return screen.notices.empty() ? std::nullopt : std::optional{screen.notices.front()};
}

/// Long news takes longer to read.
Seconds time_for(const Notice& news, const Language& language) {
  return Seconds{std::max(5.0, 0.06 * static_cast<double>(code_points(language(news.text)).size()))};
}

float notice_line() { return em(1.1F); }
float ok_width(const Widgets& widgets) { return std::max(em(3), widgets.sizing().target); }

}  // namespace

Time NoticeStrip::next_change(const Screen& screen) const {
  if (first_of(screen) != shown_ || !is_settled_) return {};
  return shown_ && shown_->kind == Notice::Kind::news ? shown_since_ + time_for(*shown_, screen.language)
                                                      : never;
}

Box NoticeStrip::place(const Widgets& widgets, const Screen& screen, const ScreenLayout& layout, Time now) {
  if (shown_ != first_of(screen)) {
    shown_ = first_of(screen);
    shown_since_ = now;
  }
  if (shown_ && shown_->kind == Notice::Kind::news &&
      now >= shown_since_ + time_for(*shown_, screen.language))
    widgets.send({Action::dismiss_notice, *shown_});
  const auto wrap = [&](Box box) {
    box_ = box;
    // No window is open yet.
    lines_ = widgets.painter_over_all().even_lines_of(
        shown_->text, Face::body, std::max(size_of(box).x - ok_width(widgets) - em(1.4F), em()));
    return std::max(as_float(lines_.size()) * notice_line() + em(0.5F), widgets.sizing().target + em(0.3F));
  };
  float height = 0;
  box_ = {};
  if (shown_) {
    // Beside the timeline's buttons, if it fits there.
    const Box beside{layout.timeline.low + Point{width_of_steps(widgets), 0}, layout.timeline.high};
    if (size_of(beside).x < em(20) || wrap(beside) > size_of(beside).y) height = wrap(layout.notice);
  }
  is_settled_ = height_ == height;
  height_ = height;
  return box_;
}

void NoticeStrip::draw(const Widgets& widgets) const {
  if (!shown_ || size_of(box_).y <= 0) return;
  ImGui::PushStyleColor(ImGuiCol_WindowBg,
                        shown_->kind == Notice::Kind::news ? palette::neutral : palette::war_red);
  const Scope window =
      fixed_window("notice", box_, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleColor();
  const Point button{ok_width(widgets), std::max(em(1.7F), widgets.sizing().target)};
  Point at{
      box_.low.x + em(0.6F),
      std::max(centre_of(box_).y - notice_line() * as_float(lines_.size() - 1) / 2, box_.low.y + em(0.7F))};
  for (const std::string& line : lines_) {
    widgets.painter().text(
        at, line, {Face::body, palette::text, Align::left, box_.high.x - at.x - button.x - em(0.7F)});
    at.y += notice_line();
  }
  widgets.tell(shown_->text);
  ImGui::SetCursorScreenPos({box_.high.x - button.x - em(0.4F), centre_of(box_).y - button.y / 2});
  widgets.button(widgets.control("notice", tr("OK"), {Action::dismiss_notice, *shown_}), button);
}

}  // namespace war

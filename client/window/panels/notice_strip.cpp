#include "window/panels/notice_strip.hpp"

#include "war/text/unicode.hpp"

namespace war {
namespace {

std::optional<Notice> first_of(const Screen& screen) {
  return screen.notices.empty() ? std::nullopt : std::optional{screen.notices.front()};
}

/// Long news takes longer to read.
Seconds time_for(const Notice& news, const Language& language) {
  return Seconds{std::max(5.0, 0.06 * static_cast<double>(code_points(language(news.text)).size()))};
}

constexpr Seconds fading_time{0.4};

float notice_line() { return em(1.1F); }
float button_side(const Widgets& widgets) { return std::max(em(1.6F), widgets.sizing().target); }

void draw_cross(const Painter& painter, Point centre) {
  for (const float slope : {-1.0F, 1.0F})
    painter.list().AddLine(centre - Point{1, slope} * em(0.26F), centre + Point{1, slope} * em(0.26F),
                           palette::text, em(0.11F));
}

}  // namespace

Time NoticeStrip::next_change(const Screen& screen) const {
  if (first_of(screen) != shown_ || !is_settled_) return {};
  if (goes_at_ == never || screen.preferences.reduced_motion) return goes_at_;
  return goes_at_ - fading_time;
}

void NoticeStrip::follow(const Widgets& widgets, const Screen& screen, Time now) {
  // Under a dialog it cannot be read, so its time begins afterwards.
  if (shown_ != first_of(screen) || screen.form) goes_at_ = never;
  shown_ = first_of(screen);
  if (goes_at_ == never && shown_ && shown_->kind == Notice::Kind::news && !screen.form)
    goes_at_ = now + time_for(*shown_, screen.language);
  if (now >= goes_at_) widgets.send({Action::dismiss_notice, shown_.value()});
  const bool is_fading =
      goes_at_ != never && now > goes_at_ - fading_time && !screen.preferences.reduced_motion;
  opacity_ = is_fading ? std::max(as_float((goes_at_ - now) / fading_time), 0.0F) : 1;
}

void NoticeStrip::place(const Widgets& widgets, const Screen& screen, const ScreenLayout& layout, Box spare,
                        Time now) {
  follow(widgets, screen, now);
  float height = 0;
  box_ = {};
  strip_ = layout.notice;
  if (shown_) {
    // No window is open yet.
    const Painter painter = widgets.painter_over_all();
    const float margins = button_side(widgets) + em(0.9F);
    const float width = painter.width_of(shown_->text, Face::body) + margins + 1;
    if (width <= size_of(spare).x) {
      box_ = box_around(centre_of(spare),
                        {width, std::max(size_of(spare).y - em(0.3F), widgets.sizing().target)});
      lines_ = {screen.language(shown_->text)};
    } else {
      box_ = grown(strip_, -em(0.15F));
      lines_ = painter.even_lines_of(shown_->text, Face::body, std::max(size_of(box_).x - margins, em()));
      height =
          std::max(as_float(lines_.size()) * notice_line() + em(0.5F), button_side(widgets)) + em(0.3F) + 1;
    }
  }
  is_settled_ = height_ == height;
  height_ = height;
}

void NoticeStrip::draw_in_bar(const Widgets& widgets) const {
  if (shown_ && height_ == 0) draw(widgets);
}

void NoticeStrip::draw_strip(const Widgets& widgets) const {
  if (size_of(strip_).y <= 0) return;
  const Scope window =
      fixed_window("notice", strip_, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushClipRect(strip_.low, strip_.high, false);
  const Scope clip{ImGui::PopClipRect};
  if (shown_ && height_ > 0) draw(widgets);
}

void NoticeStrip::draw(const Widgets& widgets) const {
  const Painter painter = widgets.painter();
  const Fading fading{painter.list(), opacity_};
  const float side = button_side(widgets);
  painter.fill(box_, shown_->kind == Notice::Kind::news ? palette::neutral : palette::war_red,
               em(radius::medium));
  Point at{
      box_.low.x + em(0.7F),
      std::max(centre_of(box_).y - notice_line() * as_float(lines_.size() - 1) / 2, box_.low.y + em(0.6F))};
  for (const std::string& line : lines_) {
    painter.text(at, line, {Face::body, palette::text, Align::left, box_.high.x - at.x - side});
    at.y += notice_line();
  }
  widgets.tell(shown_->text);
  const Box button = box_around({box_.high.x - side / 2, centre_of(box_).y}, {side, side});
  widgets.area(widgets.control("notice", tr("Close the message"), {Action::dismiss_notice, *shown_}), button);
  draw_cross(painter, centre_of(button));
}

}  // namespace war

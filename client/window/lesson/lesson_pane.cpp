#include "window/lesson/lesson_pane.hpp"

#include "app/school/lesson_words.hpp"
#include "window/panels/question_panel.hpp"
#include "window/table/confetti.hpp"

namespace war {
namespace {

constexpr ImGuiWindowFlags never_scrolls = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// Returns whether Stop was pressed.
bool draw_lesson_bar(const Widgets& widgets, const LessonPlay& play, Box area) {
  const Scope window = fixed_window("lesson bar", area, never_scrolls);
  const Painter painter = widgets.painter();
  ImGui::SetCursorScreenPos(area.low);
  const bool stop = widgets.button("Stop", {em(4), size_of(area).y});
  const std::string progress = progress_of(play);
  const float left = last_item_box().high.x + em(0.6F);
  const float right = area.high.x - em(0.7F);
  painter.text({right, centre_of(area).y}, progress, {Face::bold, palette::gold, Align::right});
  painter.text({left, centre_of(area).y}, play.lesson().plan().level.title(),
               {Face::bold, palette::text, Align::left,
                right - left - painter.width_of(progress, Face::bold) - em(0.5F)});
  return stop;
}

std::optional<Key> draw_lesson_panel(const Widgets& widgets, const LessonPlay& play, Box area) {
  const Scope window = fixed_window("lesson panel", area);
  const std::optional<Quiz>& quiz = play.quiz();
  if (play.stage() == LessonPlay::Stage::ended) return std::nullopt;
  if (play.stage() == LessonPlay::Stage::asking) {
    const Seat seat = quiz->question().seat;
    return draw_question(widgets, *quiz, {play.player(seat).name().shown(), play.emblem_of(seat)});
  }
  if (quiz) {
    const Seat last = seat_at(play.lesson().pupils().size() - 1);
    draw_display(widgets, quiz->solved() ? "✓ Right!" : "It will come again",
                 quiz->solved() ? palette::good : palette::chosen);
    draw_display(widgets, worked_answer(play.question_of(last)), palette::well);
  }
  const Scope font = widgets.in_face(Face::heading);
  const float height = std::max(em(2.2F), widgets.sizing().target);
  return widgets.gold_button(play.is_over() ? "See my stars" : "Turn the cards", {-1, height})
             ? std::optional{Key::space}
             : std::nullopt;
}

}  // namespace

std::optional<Sound> LessonPane::follow() {
  changes_ = app_.school().changes();
  const LessonPlay* const play = app_.school().lesson();
  const auto stage = play != nullptr ? std::optional{play->stage()} : std::nullopt;
  if (std::exchange(stage_, stage) == stage || play == nullptr) return std::nullopt;
  switch (play->stage()) {
    case LessonPlay::Stage::asking: return Sound::flip;
    case LessonPlay::Stage::result: return play->last_taker() ? Sound::sweep : Sound::war;
    case LessonPlay::Stage::ended: return play->is_over() ? std::optional{Sound::win} : std::nullopt;
    case LessonPlay::Stage::ready: break;
  }
  return std::nullopt;
}

float LessonPane::share_at(Time now) const {
  // The time to answer is running, so this is brief at any speed.
  constexpr Seconds dealing_time{0.45};
  const LessonPlay* const play = app_.school().lesson();
  if (play == nullptr || play->stage() != LessonPlay::Stage::asking || app_.preferences().reduced_motion)
    return 1;
  return std::min(as_float((now - play->stage_began()) / dealing_time), 1.0F);
}

bool LessonPane::celebrates_at(Time now) const {
  const LessonPlay* const play = app_.school().lesson();
  if (play == nullptr || play->stage() != LessonPlay::Stage::ended || app_.preferences().reduced_motion)
    return false;
  bool learned = false;
  for (const Seat seat : play->lesson().pupils()) learned = learned || play->lesson().has_learned(seat);
  return learned && now < play->stage_began() + confetti_time;
}

Time LessonPane::next_change(Time drawn) const {
  return share_at(drawn) < 1 || celebrates_at(drawn) ? drawn : never;
}

std::optional<Command> LessonPane::draw(const Widgets& widgets, CardTextures& cards,
                                        const ScreenLayout& screen, Time now) {
  const LessonPlay* const play = app_.school().lesson();
  const Box whole{{}, screen.side.high};
  const float unit = screen.sizing.table_scale;
  std::optional<Key> key;
  {
    const Box area = play != nullptr ? screen.table : whole;
    const Scope window = fixed_window("lesson", area, ImGuiWindowFlags_NoBackground | never_scrolls);
    widgets.painter().list().PushClipRect(area.low, area.high);
    draw_felt(widgets.painter(), area, app_.preferences().felt, unit);
    if (play != nullptr)
      key = draw_lesson_table(widgets, cards, lay_out_lesson(area, unit, play->lesson().table()), *play,
                              share_at(now));
    widgets.painter().list().PopClipRect();
  }
  if (play == nullptr) return std::nullopt;
  // Over the dialog that sums the lesson up.
  if (celebrates_at(now)) draw_confetti(widgets.painter_over_all(), whole, unit, now - play->stage_began());
  if (const auto pressed = draw_lesson_panel(widgets, *play, screen.side)) key = pressed;
  if (draw_lesson_bar(widgets, *play, screen.menu)) return Command{Action::stop_lesson};
  return key ? std::optional{Command{Action::lesson_key, *key}} : std::nullopt;
}

}  // namespace war

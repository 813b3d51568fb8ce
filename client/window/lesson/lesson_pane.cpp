#include "window/lesson/lesson_pane.hpp"

#include "view/lesson_words.hpp"
#include "window/panels/menu_bar.hpp"
#include "window/panels/question_panel.hpp"
#include "window/table/confetti.hpp"
#include "window/table/motion.hpp"

namespace war {
namespace {

constexpr Seconds confetti_time{cue::confetti_ends};
constexpr ImGuiWindowFlags never_scrolls = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void draw_lesson_bar(const Widgets& widgets, const LessonScene& scene, bool reads_aloud, Box area) {
  const Scope window = fixed_window("lesson-bar", area, never_scrolls);
  const Painter painter = widgets.painter();
  ImGui::SetCursorScreenPos(area.low);
  widgets.button(widgets.control("stop", tr("Stop"), {Action::stop_lesson}), {em(4), size_of(area).y});
  if (reads_aloud) {
    ImGui::SameLine(0, em(0.2F));
    draw_speaker_button(widgets, {size_of(area).y * 1.2F, size_of(area).y});
  }
  const Phrase progress = progress_of(scene);
  const float left = last_item_box().high.x + em(0.6F);
  const float globe = size_of(area).y;
  const float right = area.high.x - globe;
  painter.text({right, centre_of(area).y}, progress, {Face::bold, palette::gold, Align::right});
  const Box middle{{left, area.low.y},
                   {right - painter.width_of(progress, Face::bold) - em(0.5F), area.high.y}};
  // On a phone the level's name gives way. It was shown, and said, at the start.
  const Phrase title =
      painter.width_of(title_of(scene), Face::bold) < 1.6F * size_of(middle).x ? title_of(scene) : "";
  painter.lines(middle, scene.status.empty() ? title : scene.status,
                {Face::bold, scene.status.empty() ? palette::text : palette::error_text, Align::left});
  ImGui::SetCursorScreenPos({right, area.low.y});
  draw_globe_button(widgets, {globe, globe});
}

void draw_lesson_panel(const Widgets& widgets, const LessonScene& scene, Box area) {
  const Scope window = fixed_window("lesson-panel", area);
  const std::optional<Quiz>& quiz = scene.quiz;
  if (scene.stage == LessonStage::ended) return;
  const std::optional<Seat> last = last_to_answer(scene);
  const bool was_right = last && scene.standing.seats[*last].right == true;
  if (scene.stage == LessonStage::asking)
    return draw_question(widgets,
                         {*quiz, scene.typed, scene.seated_players, was_right ? last : std::nullopt, true});
  if (last) {
    const Phrase who =
        pupils_of(scene).size() - scene.afar.size() > 1 ? name_of(scene.seated_players[index_of(*last)]) : "";
    draw_display(widgets, labelled(who, verdict_on(scene.standing.seats[*last])),
                 was_right ? palette::good : palette::neutral);
    draw_display(widgets, worked_answer(question_of(scene.standing, *last)), palette::well);
  }
  const Scope font = widgets.in_face(Face::heading);
  const Point size{-1, std::max(em(2.2F), widgets.sizing().target)};
  if (scene.may_go_alone)
    widgets.button(widgets.control("go-alone", tr("Go on alone"), {Action::go_alone}), size);
  if (scene.stage == LessonStage::waiting) return;
  widgets.button({.id = scene.is_over ? "stars" : "turn",
                  .name = scene.is_over ? tr("See my stars") : tr("Turn the cards"),
                  .command = Command{Action::battle},
                  .stands_out = true},
                 size);
}

/// How far the cards have come.
float share_at(const Screen& screen, Time now) {
  // The time to answer is running, so this is brief at any speed.
  constexpr Seconds dealing_time{0.45};
  if (!screen.lesson || screen.lesson->stage != LessonStage::asking || screen.preferences.reduced_motion)
    return 1;
  return std::min(as_float((now - screen.lesson->stage_began) / dealing_time), 1.0F);
}

bool celebrates_at(const Screen& screen, Time now) {
  return screen.lesson && screen.lesson->is_triumph && !screen.preferences.reduced_motion &&
         now < screen.lesson->stage_began + confetti_time;
}

std::optional<LessonStage> stage_on(const Screen& screen) {
  return screen.lesson ? std::optional{screen.lesson->stage} : std::nullopt;
}

}  // namespace

std::optional<Sound> LessonPane::follow(const Screen& screen) {
  if (stage_ == stage_on(screen)) return std::nullopt;
  stage_ = stage_on(screen);
  if (!stage_) return std::nullopt;
  if (stage_ == LessonStage::asking) return Sound::flip;
  const LessonScene& scene = *screen.lesson;
  if (stage_ == LessonStage::result) return scene.standing.is_tie ? Sound::war : Sound::sweep;
  const bool pupil_wins = pupils_of(scene).contains(winners_of(scene.standing).first());
  return stage_ == LessonStage::ended && scene.is_over && pupil_wins ? std::optional{Sound::win}
                                                                     : std::nullopt;
}

Time LessonPane::next_change(const Screen& screen, Time drawn) const {
  return stage_ != stage_on(screen) || share_at(screen, drawn) < 1 || celebrates_at(screen, drawn) ? drawn
                                                                                                   : never;
}

void draw_lesson(const Widgets& widgets, CardTextures& cards, const Screen& screen,
                 const ScreenLayout& layout, Time now) {
  const std::optional<LessonScene>& scene = screen.lesson;
  const Box whole{{}, layout.side.high};
  const float unit = layout.sizing.table_scale;
  {
    const Box area = scene ? layout.table : whole;
    const Scope window = fixed_window("lesson", area, ImGuiWindowFlags_NoBackground | never_scrolls);
    widgets.painter().list().PushClipRect(area.low, area.high);
    draw_felt(widgets.painter(), cards, area, screen.preferences.felt, scene && is_war(*scene) ? 1 : 0);
    if (scene)
      draw_lesson_table(widgets, cards, lay_out_lesson(area, unit, table_of(*scene)), *scene,
                        share_at(screen, now));
    widgets.painter().list().PopClipRect();
  }
  if (!scene) return;
  // Over the dialog that sums the lesson up.
  if (celebrates_at(screen, now))
    draw_confetti(widgets.painter_over_all(), whole, unit,
                  as_float((now - scene->stage_began) / confetti_time));
  draw_lesson_panel(widgets, *scene, layout.side);
  draw_lesson_bar(widgets, *scene, screen.reads_aloud, layout.menu);
}

}  // namespace war

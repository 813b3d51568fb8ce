#include "window/panels/practice_panel.hpp"

#include "view/lesson_words.hpp"
#include "window/look/mascots.hpp"
#include "window/panels/question_panel.hpp"

namespace war {
namespace {

/// Each person's right answers so far, on one line.
void draw_running_score(const Widgets& widgets, const SeatState& state) {
  const Box line = reserve({0, em(1.4F)});
  const Painter painter = widgets.painter();
  const float pitch = size_of(line).x / as_float(std::max(state.people.size(), 1));
  Point at{line.low.x, centre_of(line).y};
  for (const Seat seat : state.people) {
    const Marks& marks = state.match_info.marks[seat];
    if (marks.asked == 0) continue;
    const float room = pitch - em(1.7F);
    draw_emblem(painter, at + Point{em(0.65F), 0}, em(0.65F), seated_player_at(state, seat).emblem);
    painter.text(at + Point{em(1.5F), 0},
                 painter.first_to_fit({marks_right(marks), marks_text(marks), std::to_string(marks.right)},
                                      Face::bold, room),
                 {Face::bold, palette::gold, Align::left, room});
    at.x += pitch;
  }
}

}  // namespace

void draw_practice_panel(const Widgets& widgets, const GameScene& scene, Box area) {
  const SeatState& state = scene.state;
  const Scope window = fixed_window("practice", area);
  const std::optional<Quiz>& quiz = state.quiz;
  const std::optional<Question> solved = quiz ? quiz->solved() : std::nullopt;
  if (!is_low_panel() || !is_asking(state)) draw_running_score(widgets, state);
  if (is_asking(state) && !state.people.contains(quiz->question().seat)) {
    if (solved && state.people.contains(solved->seat))
      draw_display(widgets, with_sign("✓", tr("Right!")), palette::good);
    return draw_display(widgets, tr("{name} is working it out…", name_of(state, quiz->question().seat)),
                        palette::well);
  }
  if (is_asking(state))
    return draw_question(widgets, {*quiz, scene.typed, state.seated_players,
                                   solved ? std::optional{solved->seat} : std::nullopt});
  if (solved) {
    draw_display(widgets, with_sign("✓", tr("Right!")), palette::good);
    draw_display(widgets, worked_answer(*solved), palette::well);
  }
  if (is_looking_back(state)) {
    widgets.quiet(tr("Questions go on from the latest round."));
  } else if (state.people.empty()) {
    widgets.quiet(tr("Only people are asked, and nobody is playing."));
  } else if (!is_over(state) && (!scene.online_status || scene.online_status->calls)) {
    widgets.quiet(has_hands(state) ? tr("Play your cards for the next question.")
                                   : tr("Turn your cards for the next question."));
  }
}

}  // namespace war

#include "window/panels/practice_panel.hpp"

#include "app/school/lesson_words.hpp"
#include "window/look/mascots.hpp"
#include "window/panels/question_panel.hpp"

namespace war {
namespace {

/// Each person's right answers so far, on one line.
void draw_running_score(const Widgets& widgets, const MatchView& match) {
  const Box line = reserve({0, em(1.4F)});
  const Painter painter = widgets.painter();
  const float pitch = size_of(line).x / as_float(std::max(match.people().size(), 1));
  Point at{line.low.x, centre_of(line).y};
  for (const Seat seat : match.people()) {
    const Marks& marks = match.occasion().marks[seat];
    if (marks.asked == 0) continue;
    const float room = pitch - em(1.7F);
    draw_emblem(painter, at + Point{em(0.65F), 0}, em(0.65F), match.emblem_of(seat));
    painter.text(at + Point{em(1.5F), 0},
                 painter.first_to_fit(
                     std::array{marks_text(marks) + " right", marks_text(marks), std::to_string(marks.right)},
                     Face::bold, room),
                 {Face::bold, palette::gold, Align::left, room});
    at.x += pitch;
  }
}

}  // namespace

std::optional<Command> draw_practice_panel(const Widgets& widgets, const MatchView& match, Box area) {
  const Scope window = fixed_window("practice", area);
  const std::optional<Quiz>& quiz = match.quiz();
  const std::optional<Question> solved = quiz ? quiz->solved() : std::nullopt;
  if (!is_low_panel() || !match.asking()) draw_running_score(widgets, match);
  if (match.asking()) {
    const Seat seat = quiz->question().seat;
    const auto key =
        draw_question(widgets, *quiz, {match.name_of(seat), match.emblem_of(seat), [&](Seat owner) {
                                         return std::pair{match.name_of(owner), match.emblem_of(owner)};
                                       }});
    return key ? std::optional{Command{Action::type, *key}} : std::nullopt;
  }
  if (solved) {
    draw_display(widgets, "✓ Right!", palette::good);
    draw_display(widgets, worked_answer(*solved), palette::well);
  }
  if (match.looking_back()) {
    widgets.quiet("Questions go on from the latest round.");
  } else if (match.people().empty()) {
    widgets.quiet("Only people are asked, and nobody is playing.");
  } else if (!match.over()) {
    widgets.quiet(match.has_hands() ? "Play your cards for the next question."
                                    : "Turn your cards for the next question.");
  }
  return std::nullopt;
}

}  // namespace war

#include "window/panels/practice_panel.hpp"

#include <fmt/core.h>

#include "war/rules/sentences.hpp"
#include "window/panels/counting_dots.hpp"

namespace war {
namespace {

std::string sum_of(const Question& question) {
  return sum_text(question.terms, static_cast<Scoring>(question.skill));
}

std::string worked_answer(const Question& question, const Match& match) {
  if (question.skill != Skill::comparing) return fmt::format("{} = {}", sum_of(question), question.answer);
  const bool high = match.shown().settings().wins == Wins::high;
  const int best = high ? std::ranges::max(question.terms) : std::ranges::min(question.terms);
  return question.answer == 0 ? fmt::format("{} and {} tie", best, best)
                              : fmt::format("{} is {}", best, high ? "highest" : "lowest");
}

void draw_display(const Widgets& widgets, std::string_view words, Colour ground) {
  const Box box = reserve({0, em(2.8F)});
  widgets.painter().fill(box, ground, em(0.4F));
  widgets.painter().text(centre_of(box), words, {.face = Face::heading, .widest = size_of(box).x - em(0.6F)});
}

std::optional<Key> draw_number_pad(const Widgets& widgets) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
  const Point size{(room.x - 2 * gap.x) / 3, std::clamp((room.y - 3 * gap.y) / 4 - 1, em(1.8F), em(3.4F))};
  const Scope font = widgets.in_face(Face::heading);
  std::optional<Key> pressed;
  for (int place = 0; const char sign : std::string_view{"123456789<0="}) {
    if (place++ % 3 > 0) ImGui::SameLine();
    if (sign == '<') {
      if (widgets.button("⌫", size)) pressed = Key::backspace;
    } else if (sign == '=') {
      if (widgets.gold_button("✓", size)) pressed = Key::enter;
    } else if (widgets.button({&sign, 1}, size)) {
      pressed = key_of(sign);
    }
  }
  return pressed;
}

std::optional<Key> draw_rivals(const Widgets& widgets, const Question& question, const Match& match) {
  std::optional<Key> pressed;
  const auto offer = [&](int number, const std::string& words) {
    const Scope id = with_id(number);
    if (ImGui::Button("##rival", {-1, em(2.9F)})) pressed = static_cast<Key>('0' + number);
    const Box box = last_item_box();
    const Painter painter = widgets.painter();
    const Box key = painter.chip({box.low.x + em(0.5F), centre_of(box).y}, std::to_string(number),
                                 {Face::bold, palette::ink, Align::left},
                                 number == 0 ? palette::quiet_text : palette::seats.at(number - 1));
    painter.text({key.high.x + em(0.5F), centre_of(box).y}, words,
                 {Face::bold, palette::text, Align::left, box.high.x - key.high.x - em()});
  };
  for (int term = 0; const Seat seat : question.rivals) {
    offer(number_of(seat),
          fmt::format("{}: {}", match.player(seat).name().text(), question.terms.at(term++)));
  }
  offer(0, "It is a tie");
  return pressed;
}

std::optional<Key> draw_question(const Widgets& widgets, const Quiz& quiz, const Match& match) {
  const Question& question = quiz.question();
  const bool comparing = question.skill == Skill::comparing;
  const std::string name = match.player(question.seat).name().text();
  widgets.text(
      (name == "You" ? "Now, " : name + ", ") + (comparing ? "which card wins?" : "what do your cards make?"),
      Face::bold);
  if (quiz.stage() == Quiz::Stage::explained) {
    draw_display(widgets, worked_answer(question, match), palette::chosen);
    draw_counting_dots(widgets, question,
                       reserve({0, std::clamp(ImGui::GetContentRegionAvail().y - em(3.2F), em(4), em(13))}));
    return widgets.gold_button("Go on", {-1, em(2.4F)}) ? std::optional{Key::enter} : std::nullopt;
  }
  if (!comparing)
    draw_display(widgets, fmt::format("{} = {}", sum_of(question), quiz.typed().empty() ? "?" : quiz.typed()),
                 palette::well);
  // Always a line, so that the pad does not move under a finger.
  widgets.text(quiz.stage() == Quiz::Stage::second_try ? "Not quite. Try again!" : " ", Face::bold,
               palette::gold);
  return comparing ? draw_rivals(widgets, question, match) : draw_number_pad(widgets);
}

}  // namespace

std::optional<Command> draw_practice_panel(const Widgets& widgets, const Match& match, Box area) {
  const Scope window = fixed_window("practice", area);
  const std::optional<Quiz>& quiz = match.quiz();
  const std::optional<Question> solved = quiz ? quiz->solved() : std::nullopt;
  widgets.text(solved && match.asking() ? "✓ Right! " + worked_answer(*solved, match) : "Practice",
               Face::bold, palette::gold);
  if (match.asking()) {
    const auto key = draw_question(widgets, *quiz, match);
    return key ? std::optional{Command{Action::type, *key}} : std::nullopt;
  }
  if (solved) {
    draw_display(widgets, "✓ Right!", palette::good);
    draw_display(widgets, worked_answer(*solved, match), palette::well);
  }
  if (match.timeline().looking_back()) {
    widgets.quiet("Questions go on from the latest round.");
  } else if (!match.game().over()) {
    widgets.quiet(match.people().empty() ? "Only people are asked, and nobody is playing."
                                         : "Turn your cards for the next question.");
  }
  return std::nullopt;
}

}  // namespace war

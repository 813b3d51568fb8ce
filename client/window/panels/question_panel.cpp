#include "window/panels/practice_panel.hpp"

#include <fmt/core.h>

#include "war/rules/sentences.hpp"
#include "window/look/mascots.hpp"
#include "window/panels/counting_dots.hpp"

namespace war {
namespace {

std::string sum_of(const Question& question) {
  return sum_text(question.terms, static_cast<Scoring>(question.skill));
}

std::string worked_answer(const Question& question, const MatchView& match) {
  if (question.skill != Skill::comparing) return fmt::format("{} = {}", sum_of(question), question.answer);
  const bool high = match.shown().settings().wins == Wins::high;
  const int best = high ? std::ranges::max(question.terms) : std::ranges::min(question.terms);
  return question.answer == 0 ? fmt::format("{} and {} tie", best, best)
                              : fmt::format("{} is {}", best, high ? "highest" : "lowest");
}

/// As under the table on a phone, where there is no line to spare.
bool is_low() { return ImGui::GetWindowHeight() < em(16); }

void draw_display(const Widgets& widgets, std::string_view words, Colour ground) {
  const Box box = reserve({0, em(is_low() ? 2.3F : 2.8F)});
  widgets.painter().fill(box, ground, em(0.4F));
  widgets.painter().text(centre_of(box), words, {.face = Face::heading, .widest = size_of(box).x - em(0.6F)});
}

std::optional<Key> draw_number_pad(const Widgets& widgets) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
  const float lowest = std::max(em(1.8F), widgets.sizing().target);
  const int rows = std::clamp(static_cast<int>((room.y + gap.y) / (lowest + gap.y)), 2, 4);
  const int columns = 12 / rows;
  const Point size{(room.x + gap.x) / as_float(columns) - gap.x,
                   std::max(std::min((room.y + gap.y) / as_float(rows) - gap.y - 1, em(3.4F)), lowest)};
  const Scope font = widgets.in_face(Face::heading);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, Point{});
  const Scope padding{[] { ImGui::PopStyleVar(); }};
  std::optional<Key> pressed;
  for (int place = 0; const char sign : std::string_view{rows == 2   ? "12345<67890="
                                                         : rows == 3 ? "123<4560789="
                                                                     : "123456789<0="}) {
    if (place++ % columns > 0) ImGui::SameLine();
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

std::optional<Key> draw_rivals(const Widgets& widgets, const Question& question, const MatchView& match) {
  std::optional<Key> pressed;
  const int count = question.rivals.size() + 1;
  const float room = ImGui::GetContentRegionAvail().y + ImGui::GetStyle().ItemSpacing.y;
  const bool one_column = room / as_float(count) >= ImGui::GetFrameHeightWithSpacing();
  ButtonRows rows{count, ImGui::GetContentRegionAvail().x * (one_column ? 1 : 0.4F)};
  const float height =
      std::max(std::min(room / as_float(rows.rows()) - ImGui::GetStyle().ItemSpacing.y, em(2.9F)),
               ImGui::GetFrameHeight());
  const auto offer = [&](int number, const std::string& who, const std::string& what) {
    const Scope id = with_id(number);
    rows.next();
    if (ImGui::Button("##rival", {rows.width(), height})) pressed = static_cast<Key>('0' + number);
    const Box box = last_item_box();
    const Painter painter = widgets.painter();
    const Box key =
        painter.chip({box.low.x + em(0.5F), centre_of(box).y}, std::to_string(number),
                     {Face::bold, palette::ink, Align::left},
                     number == 0 ? palette::quiet_text : colour_of(match.emblem_of(seat_at(number - 1)).hue));
    // It is the number that must not be cut off.
    const float left = key.high.x + em(0.4F);
    const float widest = box.high.x - left - em(0.4F) - painter.width_of(what, Face::bold);
    painter.text({left, centre_of(box).y}, who, {Face::bold, palette::text, Align::left, widest});
    painter.text({left + std::min(painter.width_of(who, Face::bold), widest), centre_of(box).y}, what,
                 {Face::bold, palette::text, Align::left});
  };
  for (int term = 0; const Seat seat : question.rivals)
    offer(number_of(seat), match.name_of(seat), fmt::format(": {}", question.terms.at(term++)));
  offer(0, "A tie", "");
  return pressed;
}

std::optional<Key> draw_explanation(const Widgets& widgets, const Question& question,
                                    const MatchView& match) {
  const float button = std::max(em(2.4F), widgets.sizing().target);
  const Point room = point_of(ImGui::GetContentRegionAvail());
  if (!is_low()) {
    draw_display(widgets, worked_answer(question, match), palette::chosen);
    draw_counting_dots(widgets, question, reserve({0, std::clamp(room.y - button - em(4), em(4), em(13))}));
    return widgets.gold_button("Go on", {-1, button}) ? std::optional{Key::enter} : std::nullopt;
  }
  draw_counting_dots(widgets, question, reserve({room.x * 0.5F, room.y - 1}));
  ImGui::SameLine();
  ImGui::BeginGroup();
  const Scope group{ImGui::EndGroup};
  draw_display(widgets, worked_answer(question, match), palette::chosen);
  return widgets.gold_button("Go on", {-1, button}) ? std::optional{Key::enter} : std::nullopt;
}

std::optional<Key> draw_question(const Widgets& widgets, const Quiz& quiz, const MatchView& match) {
  const Question& question = quiz.question();
  const bool comparing = question.skill == Skill::comparing;
  const bool again = quiz.stage() == Quiz::Stage::second_try;
  const std::string name = match.name_of(question.seat);
  const std::string who = name == "You" ? "Now, " : name + ", ";
  const std::string asking = who + (comparing ? "which card wins?" : "what do your cards make?");
  if (is_low()) {
    const Box line = reserve({0, em()});
    const Painter painter = widgets.painter();
    painter.text(
        {line.low.x, centre_of(line).y},
        again ? "Not quite. Try again!"
              : painter.first_to_fit(std::array{asking, who + "your turn"}, Face::bold, size_of(line).x),
        {Face::bold, again ? palette::gold : palette::text, Align::left, size_of(line).x});
  } else {
    widgets.text(asking, Face::bold);
  }
  if (quiz.stage() == Quiz::Stage::explained) return draw_explanation(widgets, question, match);
  if (!comparing)
    draw_display(widgets, fmt::format("{} = {}", sum_of(question), quiz.typed().empty() ? "?" : quiz.typed()),
                 palette::well);
  // Always a line, so that the pad does not move under a finger.
  if (!is_low()) widgets.text(again ? "Not quite. Try again!" : " ", Face::bold, palette::gold);
  return comparing ? draw_rivals(widgets, question, match) : draw_number_pad(widgets);
}

}  // namespace

std::optional<Command> draw_practice_panel(const Widgets& widgets, const MatchView& match, Box area) {
  const Scope window = fixed_window("practice", area);
  const std::optional<Quiz>& quiz = match.quiz();
  const std::optional<Question> solved = quiz ? quiz->solved() : std::nullopt;
  if (!is_low() || !match.asking())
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
  if (!can_be_practised(match.rules().settings())) {
    widgets.quiet("There are no questions for these rules.");
  } else if (match.looking_back()) {
    widgets.quiet("Questions go on from the latest round.");
  } else if (!match.over()) {
    widgets.quiet(match.people().empty() ? "Only people are asked, and nobody is playing."
                  : match.has_hands()    ? "Play your cards for the next question."
                                         : "Turn your cards for the next question.");
  }
  return std::nullopt;
}

}  // namespace war

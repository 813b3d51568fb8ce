#include "window/panels/question_panel.hpp"

#include "view/narration.hpp"
#include "window/look/mascots.hpp"
#include "window/panels/worked_picture.hpp"

namespace war {
namespace {

Control key_control(ControlId id, Phrase name, Key key) {
  return {.id = std::move(id),
          .name = std::move(name),
          .command = Command{Action::type, key},
          .stands_out = key == Key::enter};
}

Control choice_control(int number, Phrase name) {
  return key_control(ControlId{"choice"} / number, std::move(name), key_for_choice(number));
}

Control pad_control(char sign) {
  if (sign == '<') return key_control("key/back", said_as("⌫", tr("Rub out")), Key::backspace);
  if (sign == '=') return key_control("key/enter", said_as("✓", tr("Check the answer")), Key::enter);
  return key_control(ControlId{"key"} / std::string(1, sign),
                     sign == '-' ? said_as("−", tr("Minus sign")) : std::string(1, sign), key_of(sign));
}

/// By its rows, with "<" to rub out and "=" to enter.
std::string_view pad_keys(int rows, bool with_minus) {
  if (with_minus) return std::array{"12345-<67890==", "123-<45600789==", "123<456-7890===="}.at(rows - 2);
  return std::array{"12345<67890=", "123<4560789=", "123456789<0="}.at(rows - 2);
}

void draw_number_pad(const Widgets& widgets, bool with_minus) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
  const float lowest = std::max(em(1.8F), widgets.sizing().target);
  const int rows = std::clamp(static_cast<int>((room.y + gap.y) / (lowest + gap.y)), 2, 4);
  const std::string_view keys = pad_keys(rows, with_minus);
  const std::size_t columns = keys.size() / rows;
  const Point size{(room.x + gap.x) / as_float(columns) - gap.x,
                   std::max(std::min((room.y + gap.y) / as_float(rows) - gap.y - 1, em(3.4F)), lowest)};
  const Scope font = widgets.in_face(Face::heading);
  const Scope padding = with_style(ImGuiStyleVar_FramePadding, {});

  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const Point pitch = size + point_of(gap);
  // They are made in the order in which they are to be read out, wherever they lie.
  for (const char sign : std::string_view{"1234567890-<="}) {
    const std::size_t first = keys.find(sign);
    if (first == std::string_view::npos) continue;
    // A key that stands several times in a row is one wide key.
    const std::size_t row = first / columns;
    const auto width = as_float(keys.rfind(sign) - first + 1);
    ImGui::SetCursorScreenPos(corner + Point{pitch.x * as_float(first % columns), pitch.y * as_float(row)});
    widgets.button(pad_control(sign), {pitch.x * width - gap.x, size.y});
  }
}

/// Side by side, as the two cards lie.
void draw_own_choices(const Widgets& widgets, const Question& question) {
  const bool may_tie = question.skill == Skill::fractions;
  const Point room = point_of(ImGui::GetContentRegionAvail());
  const Point gap = point_of(ImGui::GetStyle().ItemSpacing);
  const float least = std::max(em(2.4F), widgets.sizing().target);
  const float height = std::clamp(room.y - (may_tie ? least + gap.y : 0) - 1, least, std::max(em(7), least));

  const Scope font = widgets.in_face(Face::heading);
  for (const int number : {1, 2}) {
    if (number > 1) ImGui::SameLine();
    widgets.button(choice_control(number, choice_with_key(question, number)), {(room.x - gap.x) / 2, height});
  }
  if (may_tie) widgets.button(choice_control(0, with_sign("=", tr("The same"))), {room.x, least});
}

void draw_rivals(const Widgets& widgets, const Question& question,
                 std::span<const SeatedPlayer> seated_players) {
  const int count = question.rivals.size() + 1;
  const float room = ImGui::GetContentRegionAvail().y + ImGui::GetStyle().ItemSpacing.y;
  const bool one_column = room / as_float(count) >= ImGui::GetFrameHeightWithSpacing();
  ButtonRows rows{count, ImGui::GetContentRegionAvail().x * (one_column ? 1 : 0.4F)};
  const float height =
      std::max(std::min(room / as_float(rows.rows()) - ImGui::GetStyle().ItemSpacing.y, em(2.9F)),
               ImGui::GetFrameHeight());
  const auto offer = [&](int number, const Phrase& who, const Phrase& answer) {
    rows.next();
    const Phrase what = answer.empty() ? "" : joined({": ", answer}, "");
    widgets.blank_button(choice_control(number, labelled(who, answer)), {rows.width(), height});
    const Box box = last_item_box();
    const Painter painter = widgets.painter();
    const Box key =
        painter.chip({box.low.x + em(0.5F), centre_of(box).y},
                     number == 0 ? "=" : std::string(1, static_cast<char>(key_for_choice(number))),
                     {Face::bold, palette::ink, Align::left},
                     number == 0 ? palette::quiet_text : colour_of(seated_players[number - 1].emblem.hue));
    // It is the number that must not be cut off.
    const float left = key.high.x + em(0.4F);
    const float widest = box.high.x - left - em(0.4F) - painter.width_of(what, Face::bold);
    painter.text({left, centre_of(box).y}, who, {Face::bold, palette::text, Align::left, widest});
    painter.text({left + std::min(painter.width_of(who, Face::bold), widest), centre_of(box).y}, what,
                 {Face::bold, palette::text, Align::left});
  };
  for (const Seat seat : question.rivals)
    offer(number_of(seat), name_of(seated_players[index_of(seat)]),
          choice_with_key(question, number_of(seat)));
  offer(0, tr("A tie"), "");
}

void draw_explanation(const Widgets& widgets, const Question& question) {
  const float button = std::max(em(2.4F), widgets.sizing().target);
  const Point room = point_of(ImGui::GetContentRegionAvail());
  if (!is_low_panel()) {
    draw_display(widgets, worked_answer(question), palette::neutral);
    draw_worked_picture(widgets, question, reserve({0, std::clamp(room.y - button - em(4), em(4), em(13))}));
    return widgets.button(key_control("go-on", tr("Go on"), Key::enter), {-1, button});
  }
  draw_worked_picture(widgets, question, reserve({room.x * 0.5F, room.y - 1}));
  ImGui::SameLine();
  ImGui::BeginGroup();
  const Scope group{ImGui::EndGroup};
  draw_display(widgets, worked_answer(question), palette::neutral);
  widgets.button(key_control("go-on", tr("Go on"), Key::enter), {-1, button});
}

Phrase words_for(const Question& question, bool own_cards) {
  // Translators: a short line over a sum, for a small child. "They" and "them" are the cards.
  if (is_choice(question.skill)) return !own_cards ? tr("Which wins?") : tr("Which is bigger?");
  if (has_gap(question.skill)) return tr("What is missing?");
  switch (question.skill) {
    case Skill::subtracting:
      return std::ranges::min(question.terms) < 0 ? tr("How far apart?") : tr("How many are left?");
    case Skill::multiplying: return tr("Multiply them");
    case Skill::dividing: return tr("How many {part}s in {whole}?", question.terms[1], question.terms[0]);
    case Skill::place_value: return tr("Make the biggest number");
    default: return tr("What do they make?");
  }
}

/// For the child who has just answered, while the next is asked. Returns the width that it takes from the
/// right of `line`.
float draw_praise(const Painter& painter, const Asking& asking, Box line) {
  if (!asking.praised) return 0;
  const float radius = em(0.62F);
  const Box chip = painter.chip({line.high.x, line.low.y + em(0.6F)},
                                is_low_panel() ? said_as("✓", tr("Right!")) : with_sign("✓", tr("Right!")),
                                {Face::bold, palette::text, Align::right}, palette::good);
  draw_emblem(painter, {chip.low.x - radius * 0.6F, centre_of(chip).y}, radius,
              asking.seated_players[index_of(*asking.praised)].emblem);
  return size_of(chip).x + 2 * radius;
}

/// The picture says whose turn it is, to a child who cannot read.
void draw_address(const Widgets& widgets, const Asking& asking) {
  const Quiz& quiz = asking.quiz;
  const SeatedPlayer& asked = asking.seated_players[index_of(quiz.question().seat)];
  const bool again = quiz.stage() == Quiz::Stage::second_try;
  const bool copies = quiz.stage() == Quiz::Stage::copying;
  Phrase who = !asked.is_you ? name_of(asked) : is_low_panel() ? "" : tr("Your turn");
  if (again) who = is_low_panel() ? tr_as("to a child", "Try again") : tr("Not quite. Try again!");
  if (copies) who = asked.is_you || is_low_panel() ? "" : name_of(asked);
  Phrase words = copies ? prompt_to_copy(quiz.question()) : words_for(quiz.question(), asking.own_cards);
  // A choice has no display of its own for a number that is half typed.
  if (is_choice(quiz.question().skill) && !asking.typed.empty())
    words = joined({words, asking.typed + "…"}, " ");
  const Box box = reserve({0, em(is_low_panel() ? 1.2F : 2.5F)});
  const Painter painter = widgets.painter();
  const float radius = size_of(box).y * (is_low_panel() ? 0.62F : 0.5F);
  draw_emblem(painter, {box.low.x + radius, centre_of(box).y}, radius, asked.emblem);
  const Point at{box.low.x + 2 * radius + em(0.4F), centre_of(box).y};
  TextStyle style{Face::bold, again || copies ? palette::gold : palette::text, Align::left,
                  box.high.x - at.x - draw_praise(painter, asking, box)};
  if (!is_low_panel()) {
    painter.text(at - Point{0, em(0.6F)}, who, style);
    style.widest = box.high.x - at.x;
  }

  // The name gives way before the question does, since the picture says whose turn it is.
  const Phrase line = is_low_panel() ? painter.first_to_fit({labelled(who, words), again ? who : words},
                                                            Face::bold, style.widest)
                                     : words;
  painter.text(at + Point{0, is_low_panel() ? 0 : em(0.6F)}, line, style);
}

}  // namespace

void draw_display(const Widgets& widgets, const Phrase& words, Colour ground) {
  const Box box = reserve({0, em(is_low_panel() ? 2.3F : 2.8F)});
  const float widest = size_of(box).x - em(0.6F);
  widgets.painter().fill(box, ground, em(radius::medium));
  widgets.painter().lines(
      box_around(centre_of(box), {widest, size_of(box).y}), words,
      {.face = widgets.painter().fits(words, Face::heading, widest) ? Face::heading : Face::bold});
}

void draw_question(const Widgets& widgets, const Asking& asking) {
  const Question& question = asking.quiz.question();
  draw_address(widgets, asking);
  if (asking.quiz.stage() == Quiz::Stage::explained) return draw_explanation(widgets, question);
  if (is_choice(question.skill))
    return asking.own_cards ? draw_own_choices(widgets, question)
                            : draw_rivals(widgets, question, asking.seated_players);

  std::string typed = asking.typed.empty() ? "?" : asking.typed;
  if (typed.starts_with('-')) typed.replace(0, 1, "−");
  draw_display(widgets, with_answer(question, typed), palette::well);
  // The whole sum would sound like the right answer.
  if (!asking.typed.empty()) widgets.tell(typed, Role::alert);
  draw_number_pad(widgets, question.may_be_negative);
}

}  // namespace war

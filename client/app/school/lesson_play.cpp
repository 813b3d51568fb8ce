#include "app/school/lesson_play.hpp"

#include "app/play/speed.hpp"

namespace war {
namespace {

/// Whoever presses nothing for longer has left the table.
constexpr Seconds longest_absence{30};
/// Allowed to a pupil who shares the table, for taking their turn at the keys.
constexpr Seconds handing_over{2};

Question question_about(Skill skill, const std::vector<int>& terms, Seat seat) {
  return {seat,
          skill,
          terms,
          is_choice(skill) ? all_seats(2) : SeatSet{},
          answer_to(skill, terms),
          std::ranges::min(terms) < 0};
}

}  // namespace

std::string with_its_answer(const Fact& fact) {
  const std::string answer = worked_answer(question_about(fact.skill(), fact.terms(), {}));
  return answer.ends_with("bigger") ? fact.text() + ": " + answer : answer;
}

Question LessonPlay::question_of(Seat seat) const {
  return question_about(lesson_.battle().skill, lesson_.battle().terms[seat], seat);
}

std::optional<FirstAnswer> LessonPlay::press(Key key, Time now) {
  played_ += std::min(now - std::exchange(pressed_at_, now).value_or(now), longest_absence);
  if (stage_ != Stage::asking) {
    // The key that entered an answer must not wipe its result by coming twice.
    const bool has_been_seen =
        stage_ == Stage::ready || (stage_ == Stage::result && now >= stage_began_ + reading_time / 2);
    if (has_been_seen && (key == Key::enter || key == Key::space))
      is_over() ? enter(Stage::ended, now) : turn_cards(now);
    return std::nullopt;
  }

  if (is_choice(lesson_.battle().skill) && (key == Key::left || key == Key::right))
    key = key_of(key == Key::left ? '1' : '2');
  std::optional<FirstAnswer> first = quiz_->type(key, now);
  if (first) {
    if (lesson_.pupils().size() > 1) first->time = std::max(first->time - handing_over, first->time / 2);
    lesson_.note(first->seat, first->right,
                 std::chrono::duration_cast<std::chrono::milliseconds>(first->time));
  }
  if (quiz_->asking()) return first;
  last_taker_ = lesson_.battle().taker;
  taken_ = lesson_.settle();
  enter(Stage::result, now);
  return first;
}

void LessonPlay::enter(Stage stage, Time now) {
  stage_ = stage;
  stage_began_ = now;
}

void LessonPlay::turn_cards(Time now) {
  lesson_.deal();
  std::deque<Question> questions;
  for (const Seat seat : lesson_.pupils()) questions.push_back(question_of(seat));
  quiz_.emplace(std::move(questions), now);
  enter(Stage::asking, now);
}

}  // namespace war

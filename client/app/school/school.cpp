#include "app/school/school.hpp"

#include "war/text/unicode.hpp"

namespace war {

std::vector<Player> pupils_on(const PlayerList& list) {
  std::vector<Player> players = list.in_order();
  if (players.size() > 1)
    std::erase_if(players, [](const Player& player) { return is_stand_in(player.name()); });
  return players;
}

LessonPlan plan_for(const MathsLevel& level, const Preferences& preferences) {
  return {level, preferences.lesson_questions, std::chrono::minutes{preferences.lesson_minutes},
          AnswerTime{preferences.answer_seconds}};
}

void School::begin(std::span<const PlayerId> pupils, const LessonPlan& plan) {
  lesson_ = std::make_unique<LessonPlay>(device_, pupils, plan);
  device_.prompts.clear();
}

void School::carry_on(const KeptLesson& kept) {
  lesson_ = std::make_unique<LessonPlay>(device_, kept);
  device_.prompts.clear();
}

void School::carry_on_interrupted() {
  // Any later, it may well be another child who has sat down.
  constexpr std::chrono::minutes longest_break{5};
  std::vector<KeptLesson> lessons = device_.lessons.all();
  std::erase_if(lessons, [&](const KeptLesson& kept) {
    return kept.was_stopped ||
           std::chrono::abs(device_.surroundings.calendar() - kept.when) > longest_break ||
           std::ranges::any_of(kept.pupils,
                               [&](PlayerId id) { return device_.household.list().find(id) == nullptr; });
  });
  if (!lessons.empty())
    lesson_ = std::make_unique<LessonPlay>(device_, std::ranges::max(lessons, {}, &KeptLesson::when));
}

void School::offer_lesson(const std::optional<LessonPlan>& plan) {
  offered_ = plan;
  if (plan && lesson_ && lesson_->lesson().plan() != *plan) clear_lesson();
}

LessonPlan School::plan_of(PlayerId pupil) const {
  return offered_.value_or(plan_for(device_.household.list().profile_of(pupil).level, device_.preferences));
}

void School::clear_lesson() { std::exchange(lesson_, nullptr)->put_away(); }

void School::stop_lesson() {
  lesson_->stop();
  // With no answers there is nothing to sum up.
  if (lesson_->lesson().seat(Seat::one).marks.asked == 0) clear_lesson();
  device_.prompts.clear();
}

void School::enter_pupil_mode(std::string_view pin) {
  const std::string digits = trimmed(pin);
  if (digits.size() < 4 || digits.size() > 8 || digits.find_first_not_of("0123456789") != std::string::npos)
    throw Error("a PIN has four to eight digits");
  device_.preferences.pin = digits;
  device_.preferences.pupil_mode = true;
  device_.prompts.clear();
}

void School::leave_pupil_mode(std::string_view pin) {
  std::string date = iso_date(today_on(device_));
  std::erase(date, '-');
  if (trimmed(pin) != device_.preferences.pin && trimmed(pin) != date) throw Error("that is not the PIN");
  device_.preferences.pupil_mode = false;
  device_.prompts.clear();
}

}  // namespace war

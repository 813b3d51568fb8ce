#include "app/lessons/school.hpp"

#include "war/text/unicode.hpp"

namespace war {

LessonPlan plan_for(std::vector<std::optional<MathsLevel>> levels, const Preferences& preferences) {
  return {std::move(levels), Sides::each_other, preferences.lesson_questions,
          std::chrono::minutes{preferences.lesson_minutes}, AnswerTime{preferences.answer_seconds}};
}

void School::begin(std::span<const PlayerId> pupils, const LessonPlan& plan) {
  carry_on(new_lesson(pupils, plan));
}

void School::carry_on(const KeptLesson& kept) {
  lesson_ = std::make_unique<LessonActivity>(context_, book_, kept);
  context_.dialogs.clear();
}

void School::carry_on_interrupted() {
  // Any later, it may well be another child who has sat down.
  constexpr std::chrono::minutes longest_break{5};
  std::vector<KeptLesson> lessons = context_.lessons.all();
  std::erase_if(lessons, [&](const KeptLesson& kept) {
    return kept.was_stopped || std::chrono::abs(context_.platform.calendar() - kept.when) > longest_break ||
           std::ranges::any_of(kept.pupils,
                               [&](PlayerId id) { return context_.household.list().find(id) == nullptr; });
  });
  if (!lessons.empty())
    lesson_ =
        std::make_unique<LessonActivity>(context_, book_, std::ranges::max(lessons, {}, &KeptLesson::when));
}

void School::offer_lesson(const std::optional<LessonPlan>& plan) {
  offered_ = plan;
  if (plan && lesson_ && lesson_->game().standing().plan != *plan) {
    clear_lesson();
    context_.dialogs.clear();
  }
}

LessonPlan School::plan_of(PlayerId pupil) const {
  return offered_ ? *offered_ : plan_for({level_of(context_.household, pupil)}, context_.preferences);
}

void School::clear_lesson() {
  const KeptLesson kept = std::exchange(lesson_, nullptr)->as_kept();
  if (!is_half_done(kept)) context_.lessons.remove(kept.pupils);
  context_.lessons.let_go();
}

void School::stop_lesson() {
  lesson_->stop();
  // With no answers there is nothing to sum up.
  if (!has_answers(lesson_->game().standing())) clear_lesson();
  context_.dialogs.clear();
}

void School::attend(const ClassLink& link) {
  if (lesson_) clear_lesson();
  leave_class();
  offered_.reset();
  const std::vector<KeptStay> stays = stays_.all();
  const auto own = std::ranges::find_if(stays, [&](const KeptStay& stay) {
    return stay.code == link.code && stay.is_board == link.is_board && !stays_.is_claimed(stay);
  });
  KeptStay stay = own != stays.end() ? *own : KeptStay{"", link.code, new_token(), link.is_board};
  stay.server = link.server.text();
  pupil_ = std::make_unique<ClassPupil>(context_, stays_, std::move(stay));
  context_.dialogs.clear();
  pupil_->tick();
}

void School::carry_on_class(bool go_back) {
  const WallTime now = context_.platform.calendar();
  for (const KeptStay& stay : stays_.all()) {
    if (stays_.is_claimed(stay) || (pupil_ && pupil_->stay().token == stay.token)) continue;
    if (go_back && !pupil_ && stay.is_current && stay.seating && !has_lapsed(stay, now)) {
      attend({ServerAddress{stay.server}, stay.code});
    } else if (has_lapsed(stay, now) && (stay.seating || !has_mail(stay))) {
      put_stay_away(stays_, stay, now);
    }
  }
}

void School::leave_class() {
  if (!pupil_) return;
  if (const auto& refusal = pupil_->attendance().refusal();
      !refusal || refusal->reason != wire::Reason::elsewhere)
    put_stay_away(stays_, pupil_->stay(), context_.platform.calendar());
  context_.dialogs.clear();
  pupil_.reset();
}

void School::enter_pupil_mode(std::string_view pin) {
  const std::string digits = trimmed(pin);
  if (digits.size() < 4 || digits.size() > 8 || digits.find_first_not_of("0123456789") != std::string::npos)
    throw Error(tr("a PIN has four to eight digits"));
  context_.preferences.pin = digits;
  context_.preferences.pupil_mode = true;
  context_.dialogs.clear();
}

void School::leave_pupil_mode(std::string_view pin) {
  std::string date = iso_date(today_on(context_));
  std::erase(date, '-');
  // The PIN is empty if a mistake in the preferences has lost it.
  const bool is_the_pin = !context_.preferences.pin.empty() && trimmed(pin) == context_.preferences.pin;
  if (!is_the_pin && trimmed(pin) != date) throw Error(tr("that is not the PIN"));
  context_.preferences.pupil_mode = false;
  context_.dialogs.clear();
}

}  // namespace war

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
  lesson_ = std::make_unique<LessonActivity>(context_, records_, kept);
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
    lesson_ = std::make_unique<LessonActivity>(context_, records_,
                                               std::ranges::max(lessons, {}, &KeptLesson::when));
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
  const std::vector<PupilSession> sessions = sessions_.all();
  const auto own = std::ranges::find_if(sessions, [&](const PupilSession& session) {
    return session.code == link.code && session.is_board == link.is_board && !sessions_.is_claimed(session);
  });
  PupilSession session =
      own != sessions.end() ? *own : PupilSession{"", link.code, new_token(), link.is_board};
  session.server = link.server.text();
  pupil_ = std::make_unique<ClassPupil>(context_, sessions_, std::move(session));
  context_.dialogs.clear();
  pupil_->tick();
}

void School::carry_on_class(bool go_back) {
  const WallTime now = context_.platform.calendar();
  for (const PupilSession& session : sessions_.all()) {
    if (sessions_.is_claimed(session) || (pupil_ && pupil_->session().token == session.token)) continue;
    if (go_back && !pupil_ && session.is_current && session.seating && !has_lapsed(session, now)) {
      attend({ServerAddress{session.server}, session.code});
    } else if (has_lapsed(session, now) && (session.seating || !has_mail(session))) {
      put_session_away(sessions_, session, now);
    }
  }
}

void School::leave_class() {
  if (!pupil_) return;
  if (const auto& refusal = pupil_->class_client().refusal();
      !refusal || refusal->reason != wire::Reason::elsewhere)
    put_session_away(sessions_, pupil_->session(), context_.platform.calendar());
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

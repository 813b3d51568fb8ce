#include "app/live_class/class_pupil.hpp"

#include "app/live_class/desk_words.hpp"

namespace war {
namespace {

int percent_done(const KeptLesson& lesson) {
  const LessonPlan& plan = lesson.standing.plan;
  const auto percent = plan.minutes.count() > 0 ? 100 * lesson.played / plan.minutes
                                                : 100 * lesson.standing.battles / plan.questions;
  return static_cast<int>(std::min<std::int64_t>(percent, 100));
}

void note_pair_move(wire::LessonProgress& progress, const LessonState& standing) {
  const LessonSeat& own = standing.seats[Seat::one];
  std::vector<wire::PairMove>& pair_moves = progress.pair_moves;
  if (!own.right || (!pair_moves.empty() && pair_moves.back().battle == standing.battles)) return;
  pair_moves.push_back({standing.battles, {own.skill, own.terms}, *own.right});
  if (pair_moves.size() > 2) pair_moves.erase(pair_moves.begin());
}

/// The one that has just been missed is not a loss until its battle is settled.
std::vector<wire::Sum> missed_in(const KeptLesson& lesson) {
  const LessonSeat& own = lesson.standing.seats[Seat::one];
  std::vector<Fact> facts;
  std::ranges::transform(own.losses, std::back_inserter(facts), &Loss::fact);
  if (lesson.open && own.right == false && at_stake(own) == 0 && lesson.standing.plan.levels.front())
    facts.emplace_back(own.skill, own.terms);
  std::vector<wire::Sum> sums;
  std::ranges::transform(std::span{facts}.last(std::min(facts.size(), wire::most_missed_in_a_report)),
                         std::back_inserter(sums), wire::sum_of);
  return sums;
}

}  // namespace

void put_session_away(PupilSessions& sessions, PupilSession session, WallTime now) {
  session.is_current = false;
  if (has_lapsed(session, now)) {
    session.seating.reset();
    session.wants = 0;
    session.is_removed = false;
  }
  if (session.seating || session.is_removed || has_mail(session)) return sessions.write(session);
  sessions.remove(session);
}

ClassPupil::ClassPupil(AppContext& context, PupilSessions& sessions, PupilSession session)
    : context_(context), sessions_(sessions), session_(std::move(session)) {
  session_.is_current = true;
}

ClassPupil::Showing ClassPupil::showing() const {
  const std::optional<wire::TeacherState>& teacher_state = class_client_.teacher_state();
  if (class_client_.refusal()) return Showing::refused;
  if (lesson_) return session_.paused ? Showing::paused : Showing::lesson;
  if (class_client_.was_closed()) return Showing::closed;
  if (!teacher_state)
    return class_client_.is_connected() && !class_client_.has_teacher() ? Showing::not_open
                                                                        : Showing::connecting;
  if (teacher_state->contest) return Showing::board;
  if (teacher_state->door == wire::Door::removed) return Showing::removed;
  if (teacher_state->ticket > 0) return Showing::waiting;
  if (session_.wants > 0 || teacher_state->seat) return Showing::joining;
  return teacher_state->door == wire::Door::locked ? Showing::locked : Showing::roll;
}

void ClassPupil::show(Screen& screen) const {
  screen.changes += screen_changes_;
  if (!screen.lesson) {
    screen.title = title_for(session_.code);
    return;
  }
  const bool is_apart = !class_client_.teacher_state() || !session_.seating || !session_.seating->partner ||
                        session_.seating->partner->away;
  screen.lesson->may_go_alone = screen.lesson->stage == LessonStage::waiting && is_apart;
  screen.lesson->status = status_;
  screen.title = joined({screen.title, status_}, " — ");
}

Time ClassPupil::next_tick() const {
  return std::min(class_client_.next_tick(), late_at_ > context_.now ? late_at_ : never);
}

void ClassPupil::tick() {
  const WallTime now = context_.platform.calendar();
  class_client_.tick(context_.now);
  if (heard_ != class_client_.changes()) has_changed_ = true;
  heard_ = class_client_.changes();
  if (class_client_.teacher_state() && std::chrono::abs(now - session_.seen) > std::chrono::minutes{1}) {
    session_.seen = now;
    has_changed_ = true;
  } else if (session_.seating && has_lapsed(session_, now)) {
    class_client_.forget_name();
    has_changed_ = true;
  }
  if (has_changed_) {
    take_over_answers();
    follow_seat();
    if (lesson_) note_progress();
    // After a refusal, another window may have the file.
    if (!class_client_.refusal()) sessions_.write(session_);
    class_client_.report();
    has_changed_ = false;
    ++screen_changes_;
  }
  note_status();
}

void ClassPupil::note_status() {
  // An answer is usually stored in less time than it takes to read that it is not.
  constexpr Seconds patience{3};
  const AnswerId oldest = session_.answers.empty() ? AnswerId::none : session_.answers.front().id;
  if (oldest_unsent_answer_ != oldest) {
    oldest_unsent_answer_ = oldest;
    late_at_ = session_.answers.empty() ? never : context_.now + patience;
  }
  const bool is_waiting =
      !session_.answers.empty() && (!class_client_.teacher_state() || context_.now >= late_at_);
  const Phrase status =
      is_waiting ? tr_n("{count} answer waiting", "{count} answers waiting", session_.answers.size())
      : class_client_.troubled_since()                               ? tr("No connection")
      : class_client_.is_connected() && !class_client_.has_teacher() ? tr("Teacher is away")
                                                                     : "";
  if (status_ != status) {
    status_ = status;
    ++screen_changes_;
  }
}

/// Another tab may have been closed on them, or the class's code may have been replaced.
void ClassPupil::take_over_answers() {
  if (!class_client_.teacher_state() || session_.is_board || has_taken_over_) return;
  has_taken_over_ = true;
  for (PupilSession& other : sessions_.all()) {
    if (other.token == session_.token || other.class_id != session_.class_id || !has_mail(other) ||
        sessions_.is_claimed(other))
      continue;
    std::ranges::move(std::exchange(other.answers, {}), std::back_inserter(session_.answers));
    std::ranges::move(std::exchange(other.notes, {}), std::back_inserter(session_.notes));
    sessions_.write(session_);
    put_session_away(sessions_, std::move(other), context_.platform.calendar());
  }
}

std::optional<MathsLevel> ClassPupil::level() const {
  const PupilSeat& own = session_.seating.value();
  return own.chosen ? own.chosen : own.seat.level;
}

LessonPlan ClassPupil::plan() const {
  const wire::Assignment& seat = session_.seating.value().seat;
  return {{level()},
          Sides::each_other,
          seat.questions,
          std::chrono::minutes{seat.minutes},
          AnswerTime{seat.seconds}};
}

void ClassPupil::begin(const KeptLesson& lesson) {
  if (wire::LessonProgress& progress = seating().progress; lesson_ && progress.over) {
    ++progress.finished;
    progress.last_asked = progress.asked;
    progress.last_right = progress.right;
    progress.over = false;
  }
  lesson_ = std::make_unique<LessonActivity>(context_, *this, lesson);
  context_.dialogs.clear();
}

void ClassPupil::follow_seat() {
  if (lesson_ && (!session_.seating || seating().lesson.empty())) {
    lesson_.reset();
    context_.dialogs.clear();
  }
  if (had_past_ != class_client_.has_past() && lesson_) lesson_->recall();
  had_past_ = class_client_.has_past();
  if (!lesson_ && session_.seating && !seating().lesson.empty())
    begin(decode_kept_lesson(seating().lesson.bytes()));
  if (!lesson_ && class_client_.has_past()) play_again();
  if (!lesson_) return;
  follow_partner();
  if (const std::optional<MathsLevel> own = level()) lesson_->move_to(*own);
}

void ClassPupil::follow_partner() {
  const std::optional<wire::Partner>& partner = seating().partner;
  wire::LessonProgress& progress = seating().progress;
  if (partner && partner->pair != progress.pair) {
    progress.pair = partner->pair;
    progress.pair_moves.clear();
    const MathsLevel own = level().value_or(MathsLevel{});
    // The partner's level is not this device's to know, and the two clocks could not agree on an end.
    begin(new_lesson(std::array{progress.pupil, PlayerId::guest},
                     {{own, own}, Sides::each_other, partner->questions, {}, plan().answer_time}));
  }
  if (!lesson_->has_partner() || is_over(lesson_->game().standing())) return;
  if (!partner) return lesson_->go_alone();
  const auto pair_move =
      std::ranges::find(partner->pair_moves, lesson_->game().standing().battles, &wire::PairMove::battle);
  if (pair_move == partner->pair_moves.end()) {
    if (partner->left) lesson_->go_alone();
  } else if (lesson_->awaits_partner()) {
    lesson_->take_partners(pair_move->cards.skill, pair_move->cards.terms, pair_move->right);
  }
}

void ClassPupil::note_progress() {
  const KeptLesson lesson = lesson_->as_kept();
  const LessonState& standing = lesson.standing;
  const LessonSeat& own = standing.seats[Seat::one];
  const bool is_asked = lesson.open && lesson.open->answered == 0;
  wire::LessonProgress& progress = seating().progress;
  progress.done = standing.battles;
  progress.percent = percent_done(lesson);
  progress.questions = standing.plan.minutes.count() > 0 ? 0 : standing.plan.questions;
  progress.asked = own.marks.asked;
  progress.right = own.marks.right;
  progress.over = !lesson.open && is_over(standing, lesson.played);
  progress.question = is_asked ? std::optional{wire::Sum{own.skill, own.terms}} : std::nullopt;
  progress.tries = is_asked ? lesson.open->misses : 0;
  progress.misses_running = std::min(lesson_->game().memory_of(Seat::one).run_of(false), own.marks.asked);
  progress.missed = missed_in(lesson);
  progress.left_pair = progress.pair > 0 && !lesson_->has_partner();
}

void ClassPupil::pick(int number) {
  was_read_to_ = is_read_to();
  if (number == 0) wants_voice_ = false;
  class_client_.pick(number);
  has_changed_ = true;
}

void ClassPupil::leave_wrong_name() {
  class_client_.send_note({.wrong_name = true});
  pick(0);
}

void ClassPupil::play_again() { begin(new_lesson(std::array{seating().seat.pupil}, plan())); }

Workbook ClassPupil::workbook_of(PlayerId pupil) {
  return is_listed(pupil) ? class_client_.workbook() : Workbook{};
}

std::vector<SeatedPlayer> ClassPupil::seated_players_for(std::span<const PlayerId> pupils,
                                                         int /*seats*/) const {
  const PupilSeat own = session_.seating.value_or(PupilSeat{});
  const Emblem emblem = emblem_on(own.seat.tag);
  const wire::NameTag other =
      own.partner.value_or(wire::Partner{.tag = {.name = stored_name(DefaultName::partner)}}).tag;
  return {{{pupils.front(), name_on(own.seat.tag)}, emblem},
          pupils.size() > 1 ? SeatedPlayer{{PlayerId::guest, name_on(other)}, emblem_on(other)}
                            : SeatedPlayer{{PlayerId::computer, stored_name(DefaultName::computer)},
                                           {Mascot::robot, emblem.hue == Hue::blue ? Hue::pink : Hue::blue}}};
}

void ClassPupil::note(PlayerId /*pupil*/, const FirstAnswer& answer, AnswerId id) {
  ++(answer.right ? session_.totals.rights : session_.totals.misses);
  if (id != AnswerId::none)
    class_client_.give({{},
                        answer.fact,
                        answer.typed,
                        answer.right,
                        std::chrono::duration_cast<std::chrono::milliseconds>(answer.time),
                        id});
}

void ClassPupil::set_level(PlayerId /*pupil*/, const MathsLevel& level) {
  class_client_.send_note({.level = level, .instead_of = this->level()});
  seating().chosen = level;
  has_changed_ = true;
}

void ClassPupil::keep(const KeptLesson& lesson) {
  seating().lesson = wire::Packed{encode(lesson)};
  if (lesson.open && lesson.pupils.size() > 1) note_pair_move(seating().progress, lesson.standing);
  has_changed_ = true;
}

}  // namespace war

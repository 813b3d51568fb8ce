#include "app/live_class/class_pupil.hpp"

#include "app/live_class/desk_words.hpp"
#include "war/text/words.hpp"

namespace war {
namespace {

int percent_done(const KeptLesson& lesson) {
  const LessonPlan& plan = lesson.standing.plan;
  const auto percent = plan.minutes.count() > 0 ? 100 * lesson.played / plan.minutes
                                                : 100 * lesson.standing.battles / plan.questions;
  return static_cast<int>(std::min<std::int64_t>(percent, 100));
}

void note_blow(wire::Headway& headway, const LessonState& standing) {
  const LessonSeat& own = standing.seats[Seat::one];
  std::vector<wire::Blow>& blows = headway.blows;
  if (!own.right || (!blows.empty() && blows.back().battle == standing.battles)) return;
  blows.push_back({standing.battles, {own.skill, own.terms}, *own.right});
  if (blows.size() > 2) blows.erase(blows.begin());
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

void put_stay_away(KeptStays& stays, KeptStay stay, WallTime now) {
  stay.is_current = false;
  if (has_lapsed(stay, now)) {
    stay.seating.reset();
    stay.wants = 0;
    stay.is_removed = false;
  }
  stay.seating || stay.is_removed || has_mail(stay) ? stays.write(stay) : stays.remove(stay);
}

ClassPupil::ClassPupil(AppContext& context, KeptStays& stays, KeptStay stay)
    : context_(context), stays_(stays), stay_(std::move(stay)) {
  stay_.is_current = true;
}

ClassPupil::Showing ClassPupil::showing() const {
  const std::optional<wire::Orders>& orders = attendance_.orders();
  if (attendance_.refusal()) return Showing::refused;
  if (lesson_) return stay_.paused ? Showing::paused : Showing::lesson;
  if (attendance_.was_closed()) return Showing::closed;
  if (!orders)
    return attendance_.is_connected() && !attendance_.has_teacher() ? Showing::not_open : Showing::connecting;
  if (orders->contest) return Showing::board;
  if (orders->door == wire::Door::removed) return Showing::removed;
  if (orders->ticket > 0) return Showing::waiting;
  if (stay_.wants > 0 || orders->seat) return Showing::joining;
  return orders->door == wire::Door::locked ? Showing::locked : Showing::roll;
}

void ClassPupil::show(Screen& screen) const {
  screen.news += news_;
  if (!screen.lesson) {
    screen.title = title_for(stay_.code);
    return;
  }
  const bool is_apart =
      !attendance_.orders() || !stay_.seating || !stay_.seating->partner || stay_.seating->partner->away;
  screen.lesson->may_go_alone = screen.lesson->stage == LessonStage::waiting && is_apart;
  screen.lesson->status = status_;
  screen.title = joined({screen.title, status_}, " — ");
}

Time ClassPupil::next_tick() const {
  return std::min(attendance_.next_tick(), late_at_ > context_.now ? late_at_ : never);
}

void ClassPupil::tick() {
  const WallTime now = context_.platform.calendar();
  attendance_.tick(context_.now);
  has_changed_ = std::exchange(heard_, attendance_.changes()) != attendance_.changes() || has_changed_;
  if (attendance_.orders() && std::chrono::abs(now - stay_.seen) > std::chrono::minutes{1}) {
    stay_.seen = now;
    has_changed_ = true;
  } else if (stay_.seating && has_lapsed(stay_, now)) {
    attendance_.forget_name();
    has_changed_ = true;
  }
  if (has_changed_) {
    take_over_answers();
    follow_seat();
    if (lesson_) note_headway();
    // After a refusal, another window may have the file.
    if (!attendance_.refusal()) stays_.write(stay_);
    attendance_.report();
    has_changed_ = false;
    ++news_;
  }
  note_status();
}

void ClassPupil::note_status() {
  // An answer is usually stored in less time than it takes to read that it is not.
  constexpr Seconds patience{3};
  const AnswerId oldest = stay_.answers.empty() ? AnswerId::none : stay_.answers.front().id;
  if (std::exchange(oldest_, oldest) != oldest)
    late_at_ = stay_.answers.empty() ? never : context_.now + patience;
  const bool is_waiting = !stay_.answers.empty() && (!attendance_.orders() || context_.now >= late_at_);
  const Phrase status = is_waiting
                            ? tr_n("{count} answer waiting", "{count} answers waiting", stay_.answers.size())
                        : attendance_.troubled_since()                             ? tr("No connection")
                        : attendance_.is_connected() && !attendance_.has_teacher() ? tr("Teacher is away")
                                                                                   : "";
  if (std::exchange(status_, status) != status) ++news_;
}

/// Another tab may have been closed on them, or the class's code may have been replaced.
void ClassPupil::take_over_answers() {
  if (!attendance_.orders() || stay_.is_board || std::exchange(has_taken_over_, true)) return;
  for (KeptStay& other : stays_.all()) {
    if (other.token == stay_.token || other.class_id != stay_.class_id || !has_mail(other) ||
        stays_.is_claimed(other))
      continue;
    std::ranges::move(std::exchange(other.answers, {}), std::back_inserter(stay_.answers));
    std::ranges::move(std::exchange(other.notes, {}), std::back_inserter(stay_.notes));
    stays_.write(stay_);
    put_stay_away(stays_, std::move(other), context_.platform.calendar());
  }
}

std::optional<MathsLevel> ClassPupil::level() const {
  const Seating& own = stay_.seating.value();
  return own.chosen ? own.chosen : own.seat.level;
}

LessonPlan ClassPupil::plan() const {
  const wire::Assignment& seat = stay_.seating.value().seat;
  return {{level()},
          Sides::each_other,
          seat.questions,
          std::chrono::minutes{seat.minutes},
          AnswerTime{seat.seconds}};
}

void ClassPupil::begin(const KeptLesson& lesson) {
  if (wire::Headway& headway = seating().headway; lesson_ && headway.over) {
    ++headway.finished;
    headway.last_asked = headway.asked;
    headway.last_right = headway.right;
    headway.over = false;
  }
  lesson_ = std::make_unique<LessonActivity>(context_, *this, lesson);
  context_.dialogs.clear();
}

void ClassPupil::follow_seat() {
  if (lesson_ && (!stay_.seating || seating().lesson.empty())) {
    lesson_.reset();
    context_.dialogs.clear();
  }
  if (std::exchange(had_past_, attendance_.has_past()) != attendance_.has_past() && lesson_)
    lesson_->recall();
  if (!lesson_ && stay_.seating && !seating().lesson.empty())
    begin(decode_kept_lesson(seating().lesson.bytes()));
  if (!lesson_ && attendance_.has_past()) play_again();
  if (!lesson_) return;
  follow_partner();
  if (const std::optional<MathsLevel> own = level()) lesson_->move_to(*own);
}

void ClassPupil::follow_partner() {
  const std::optional<wire::Partner>& partner = seating().partner;
  wire::Headway& headway = seating().headway;
  if (partner && partner->pair != headway.pair) {
    headway.pair = partner->pair;
    headway.blows.clear();
    const MathsLevel own = level().value_or(MathsLevel{});
    // The partner's level is not this device's to know, and the two clocks could not agree on an end.
    begin(new_lesson(std::array{headway.pupil, PlayerId::guest},
                     {{own, own}, Sides::each_other, partner->questions, {}, plan().answer_time}));
  }
  if (!lesson_->has_partner() || is_over(lesson_->game().standing())) return;
  if (!partner) return lesson_->go_alone();
  const auto blow =
      std::ranges::find(partner->blows, lesson_->game().standing().battles, &wire::Blow::battle);
  if (blow == partner->blows.end()) {
    if (partner->left) lesson_->go_alone();
  } else if (lesson_->awaits_partner()) {
    lesson_->take_partners(blow->cards.skill, blow->cards.terms, blow->right);
  }
}

void ClassPupil::note_headway() {
  const KeptLesson lesson = lesson_->as_kept();
  const LessonState& standing = lesson.standing;
  const LessonSeat& own = standing.seats[Seat::one];
  const bool is_asked = lesson.open && lesson.open->answered == 0;
  wire::Headway& headway = seating().headway;
  headway.done = standing.battles;
  headway.percent = percent_done(lesson);
  headway.questions = standing.plan.minutes.count() > 0 ? 0 : standing.plan.questions;
  headway.asked = own.marks.asked;
  headway.right = own.marks.right;
  headway.over = !lesson.open && is_over(standing, lesson.played);
  headway.question = is_asked ? std::optional{wire::Sum{own.skill, own.terms}} : std::nullopt;
  headway.tries = is_asked ? lesson.open->misses : 0;
  headway.misses_running = std::min(lesson_->game().memory_of(Seat::one).run_of(false), own.marks.asked);
  headway.missed = missed_in(lesson);
  headway.left_pair = headway.pair > 0 && !lesson_->has_partner();
}

void ClassPupil::pick(int number) {
  attendance_.pick(number);
  has_changed_ = true;
}

void ClassPupil::leave_wrong_name() {
  attendance_.send_note({.wrong_name = true});
  pick(0);
}

void ClassPupil::play_again() { begin(new_lesson(std::array{seating().seat.pupil}, plan())); }

Workbook ClassPupil::workbook_of(PlayerId pupil) {
  return is_listed(pupil) ? attendance_.workbook() : Workbook{};
}

std::vector<SeatedPlayer> ClassPupil::seated_players_for(std::span<const PlayerId> pupils,
                                                         int /*seats*/) const {
  const Seating own = stay_.seating.value_or(Seating{});
  const Emblem emblem = emblem_on(own.seat.tag);
  const wire::NameTag other =
      own.partner.value_or(wire::Partner{.tag = {.name = Name{verbatim("Partner")}}}).tag;
  return {{{pupils.front(), name_on(own.seat.tag)}, emblem},
          pupils.size() > 1 ? SeatedPlayer{{PlayerId::guest, name_on(other)}, emblem_on(other)}
                            : SeatedPlayer{{PlayerId::computer, Name{verbatim("Computer")}},
                                           {Mascot::robot, emblem.hue == Hue::blue ? Hue::pink : Hue::blue}}};
}

void ClassPupil::note(PlayerId /*pupil*/, const FirstAnswer& answer, AnswerId id) {
  ++(answer.right ? stay_.effort.rights : stay_.effort.misses);
  if (id != AnswerId::none)
    attendance_.give({{},
                      answer.fact,
                      answer.typed,
                      answer.right,
                      std::chrono::duration_cast<std::chrono::milliseconds>(answer.time),
                      id});
}

void ClassPupil::set_level(PlayerId /*pupil*/, const MathsLevel& level) {
  attendance_.send_note({.level = level, .instead_of = this->level()});
  seating().chosen = level;
  has_changed_ = true;
}

void ClassPupil::keep(const KeptLesson& lesson) {
  seating().lesson = wire::Packed{encode(lesson)};
  if (lesson.open && lesson.pupils.size() > 1) note_blow(seating().headway, lesson.standing);
  has_changed_ = true;
}

}  // namespace war

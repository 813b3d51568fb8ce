#include "app/lessons/lesson_activity.hpp"

#include "app/preferences/read_aloud.hpp"
#include "match/random_id.hpp"
#include "maths/level_path.hpp"
#include "view/lesson_words.hpp"
#include "view/speech.hpp"

namespace war {
namespace {

/// Allowed to a pupil who shares the table, for taking their turn at the keys.
constexpr Seconds handing_over{2};

std::vector<Memory> memories_of(PupilRecords& records, std::span<const PlayerId> pupils, AnswerTime limit) {
  std::vector<Memory> memories;
  for (const PlayerId id : pupils)
    memories.emplace_back(records.workbook_of(id), limit, day_of(records.date()));
  return memories;
}

/// Those who are on the first levels, or may be, or have had to step down, and a computer that plays one of
/// them.
SeatSet seats_with_pips(const Lesson& game) {
  const LessonPlan& plan = game.standing().plan;
  SeatSet seats;
  for (const Seat seat : table_for(plan)) {
    const LessonSeat& own = game.standing().seats[seat];
    const auto [least, most] = std::ranges::minmax(own.terms);
    const bool can_be_counted =
        least > 0 && most <= 10 && own.skill <= Skill::comparing && own.skill != Skill::multiplying;
    const auto is_young = [&] {
      const std::optional<MathsLevel>& level = plan.levels[index_of(seat)];
      return !level || info_of(level->topic()).has_pips ||
             effective_level(*level, game.memory_of(seat)) != *level;
    };
    if (can_be_counted && (seat == computer_in(plan) ? !seats.empty() : is_young())) seats.insert(seat);
  }
  return seats;
}

bool has_triumphed(const Lesson& game, Seat pupil) {
  const Marks& marks = game.standing().seats[pupil].marks;
  return !cups_won(game, pupil).empty() || (marks.asked > 0 && marks.right == marks.asked);
}

}  // namespace

bool has_answers(const LessonState& standing) {
  return standing.battles > 0 || standing.seats[Seat::one].right;
}

bool is_half_done(const KeptLesson& kept) {
  return has_answers(kept.standing) && (kept.open || !is_over(kept.standing, kept.played));
}

std::vector<MathsLevel> cups_won(const Lesson& game, Seat pupil) {
  const Memory& memory = game.memory_of(pupil);
  const int before = memory.answers() - game.standing().seats[pupil].marks.asked;
  std::vector<MathsLevel> levels =
      level_path_through(game.standing().plan.levels[index_of(pupil)].value_or(MathsLevel{}));
  std::erase_if(levels, [&](const MathsLevel& level) {
    return memory.cup_for(level).value_or(Milestone{}).answer <= std::max(before, 0);
  });
  return levels;
}

KeptLesson new_lesson(std::span<const PlayerId> pupils, const LessonPlan& plan) {
  return {{pupils.begin(), pupils.end()}, opening_for(plan), AnswerId{random_id()}};
}

LessonActivity::LessonActivity(const AppContext& context, PupilRecords& records, const KeptLesson& kept)
    : context_(context),
      records_(records),
      pupils_(kept.pupils),
      game_(kept.standing, memories_of(records, pupils_, kept.standing.plan.answer_time),
            DealNumber{random_id()}),
      first_answer_(kept.first_answer),
      played_(kept.played) {
  if (kept.open) ask(*kept.open);
  if (!kept.open && is_over(standing(), played_)) enter(LessonStage::ended);
  keep();
}

KeptLesson LessonActivity::as_kept() const {
  const bool is_open = quiz_ && (quiz_->asking() || awaits_partner());
  const auto open = is_open ? std::optional{quiz_->so_far()} : std::nullopt;
  return {
      pupils_, standing(),  first_answer_,  std::chrono::duration_cast<std::chrono::milliseconds>(played_),
      open,    is_stopped_, records_.date()};
}

void LessonActivity::stop() {
  is_stopped_ = true;
  enter(LessonStage::ended);
  keep();
}

void LessonActivity::revise(LessonState standing) {
  std::vector<Memory> memories = memories_of(records_, pupils_, standing.plan.answer_time);
  game_ = Lesson{std::move(standing), std::move(memories), DealNumber{random_id()}};
}

void LessonActivity::move_to(const MathsLevel& level) {
  if (standing().plan.levels.front() == level ||
      (stage_ != LessonStage::ready && stage_ != LessonStage::result))
    return;
  LessonState changed = standing();
  std::ranges::fill(changed.plan.levels, level);
  revise(std::move(changed));
  keep();
}

SeatSet LessonActivity::seats_afar() const {
  SeatSet seats;
  if (has_partner()) seats.insert(Seat::two);
  return seats;
}

void LessonActivity::take_partners(Skill skill, const std::vector<int>& terms, bool right) {
  LessonState changed = standing();
  changed.seats[Seat::two].skill = skill;
  changed.seats[Seat::two].terms = terms;
  revise(std::move(changed));
  game_.note(Seat::two, right, {});
  with_pips_ = seats_with_pips(game_);
  settle();
  keep();
}

void LessonActivity::go_alone() {
  LessonState changed = standing();
  changed.plan.levels.resize(1);
  changed.seats[Seat::two].right.reset();
  pupils_.resize(1);
  revise(std::move(changed));
  if (awaits_partner()) settle();
  keep();
}

void LessonActivity::wait() { waits_since_ = waits_since_.value_or(context_.now); }

void LessonActivity::tick() {
  if (!waits_since_) return;
  const Time since = *std::exchange(waits_since_, std::nullopt);
  if (quiz_) quiz_->put_off(context_.now - std::max(since, stage_began_));
  clock_.stop();
}

LessonScene LessonActivity::scene() const {
  return {standing(),
          records_.seated_players_for(pupils_, table_for(standing().plan).size()),
          stage_,
          stage_began_,
          quiz_,
          pad_.typed(),
          with_pips_,
          last_takers_,
          !as_kept().open && is_over(standing(), played_),
          is_triumph_,
          seats_afar()};
}

void LessonActivity::show(Screen& screen) const {
  screen.lesson = scene();
  screen.title = window_title({title_of(*screen.lesson), progress_of(*screen.lesson)});
  screen.spoken = spoken(*screen.lesson);
  screen.recap = recap_of(*screen.lesson);
  screen.next_step = next_step_in(*screen.lesson);
  const std::optional<Seat> last = last_to_answer(*screen.lesson);
  const bool is_own = last && any_is_read_to(context_, {&pupils_.at(index_of(*last)), 1});
  if (stage_ == LessonStage::asking && any_is_read_to(context_, pupils_))
    screen.own_result =
        as_sentences({is_own ? spoken_verdict(*screen.lesson) : "", tr("Wait for your turn.")});
}

std::vector<PlayerId> LessonActivity::listeners() const {
  const bool is_for_one = stage_ == LessonStage::asking && context_.dialogs.top() == DialogId::none;
  return is_for_one ? std::vector{pupils_[index_of(quiz_->question().seat)]} : pupils_;
}

std::optional<Command> LessonActivity::command_for(Shortcut shortcut, bool held,
                                                   std::optional<Command> usual) const {
  const Key key = shortcut.key;
  if (held) return std::nullopt;
  // A lesson has no page of rules, so its help is what to do now.
  if (usual && usual->action == Action::how_to_play) return Command{Action::say_again};
  if (stage_ != LessonStage::asking)
    return shortcut == Shortcut{Key::enter} ? Command{Action::battle} : usual;
  if (is_choice(quiz_->question().skill) && (key == Key::left || key == Key::right))
    return Command{Action::type, key_for_choice(key == Key::left ? 1 : 2)};
  return AnswerPad::takes(shortcut, quiz_->question()) ? Command{Action::type, key} : usual;
}

CommandState LessonActivity::state_of(const Command& command) const {
  if (command.action == Action::type) return {stage_ == LessonStage::asking, false, epoch_};
  if (command.action == Action::battle)
    return {stage_ == LessonStage::ready || stage_ == LessonStage::result, false, epoch_};
  if (command.action == Action::go_alone) return {has_partner() && !has_ended(), false, epoch_};
  return {command.action == Action::stop_lesson && !has_ended()};
}

void LessonActivity::execute(const Command& command) {
  played_ += clock_.lap(context_.now);
  if (command.action == Action::type) return answer(std::get<Key>(command.argument));
  if (command.action == Action::go_alone) return go_alone();
  if (is_over(standing(), played_)) {
    for (const Seat pupil : pupils_in(standing().plan))
      is_triumph_ = is_triumph_ || (!seats_afar().contains(pupil) && has_triumphed(game_, pupil));
    enter(LessonStage::ended);
  } else {
    last_takers_ = {};
    for (const Seat seat : table_for(standing().plan)) {
      if (standing().seats[seat].taken > 0) last_takers_.insert(seat);
    }
    game_.deal();
    ask();
  }
  keep();
}

void LessonActivity::enter(LessonStage stage) {
  ++epoch_;
  stage_ = stage;
  stage_began_ = context_.now;
}

void LessonActivity::ask(const OpenBattle& so_far) {
  std::deque<Question> questions;
  for (const Seat pupil : pupils_in(standing().plan)) {
    if (!seats_afar().contains(pupil)) questions.push_back(question_of(standing(), pupil));
  }
  quiz_.emplace(std::move(questions), context_.now, so_far, Quiz::Ending::copying);
  with_pips_ = seats_with_pips(game_);
  enter(quiz_->asking() ? LessonStage::asking : LessonStage::waiting);
}

void LessonActivity::answer(Key key) {
  // At a keyboard, the copy can be begun while the worked answer is still showing.
  if (quiz_->stage() == Quiz::Stage::explained && key != Key::enter && key != Key::space &&
      key != Key::backspace)
    quiz_->go_on(context_.now);
  const std::optional<Move> move = pad_.type(key, *quiz_);
  if (!move) return;
  ++epoch_;
  if (std::holds_alternative<GoOn>(*move)) {
    quiz_->go_on(context_.now);
  } else if (const std::optional<FirstAnswer> first = quiz_->check(std::get<Reply>(*move), context_.now)) {
    record(*first);
  }
  if (quiz_->asking()) return keep();
  if (has_partner()) {
    enter(LessonStage::waiting);
  } else {
    settle();
  }
  keep();
}

void LessonActivity::record(FirstAnswer first) {
  constexpr std::uint64_t ids_for_a_seat = 1'000'000;
  const std::size_t place = index_of(first.seat);
  if (pupils_.size() > 1 && !has_partner()) first.time = std::max(first.time - handing_over, first.time / 2);
  game_.note(first.seat, first.right, std::chrono::duration_cast<std::chrono::milliseconds>(first.time));
  records_.note(pupils_[place], first,
                standing().plan.levels[place]
                    ? id_after(first_answer_, place * ids_for_a_seat + standing().battles)
                    : AnswerId::none);
}

void LessonActivity::settle() {
  const std::vector<std::optional<MathsLevel>> before = standing().plan.levels;
  game_.settle();
  enter(LessonStage::result);
  for (std::size_t place = 0; const std::optional<MathsLevel>& level : standing().plan.levels) {
    if (level && !before[place]) records_.set_level(pupils_[place], *level);
    ++place;
  }
}

}  // namespace war

#include "app/school/lesson_play.hpp"

#include <fmt/format.h>

#include "match/random_id.hpp"
#include "match/seat_emblems.hpp"
#include "shown/lesson_words.hpp"

namespace war {
namespace {

/// Allowed to a pupil who shares the table, for taking their turn at the keys.
constexpr Seconds handing_over{2};

std::vector<Knowledge> knowledge_of(Device& device, std::span<const PlayerId> pupils,
                                    const LessonPlan& plan) {
  device.household.refresh();
  std::vector<Knowledge> knowledge;
  for (const PlayerId id : pupils) {
    if (device.household.list().find(id) == nullptr) throw Error("that player is no longer on the list");
    knowledge.emplace_back(device.household.workbooks().of_player(id), plan.answer_time, today_on(device));
  }
  return knowledge;
}

}  // namespace

LessonPlay::LessonPlay(Device& device, std::span<const PlayerId> pupils, const LessonPlan& plan)
    : device_(device),
      pupils_(pupils.begin(), pupils.end()),
      lesson_(plan, knowledge_of(device, pupils, plan), DealNumber{random_id()}) {
  keep();
}

LessonPlay::LessonPlay(Device& device, const KeptLesson& kept)
    : device_(device),
      pupils_(kept.pupils),
      lesson_(kept.standing, knowledge_of(device, pupils_, kept.standing.plan), DealNumber{random_id()}),
      played_(kept.played) {
  if (kept.open) ask(*kept.open);
  if (!kept.open && lesson_.is_over(played_)) enter(LessonStage::ended);
  keep();
}

bool is_half_done(const KeptLesson& kept) {
  const LessonStanding& standing = kept.standing;
  const bool is_over = standing.plan.minutes.count() > 0 ? kept.played >= standing.plan.minutes
                                                         : standing.battles >= standing.plan.questions;
  return standing.seats[Seat::one].marks.asked > 0 && (kept.open || standing.pot > 0 || !is_over);
}

KeptLesson LessonPlay::as_kept() const {
  const auto open = quiz_ && quiz_->asking() ? std::optional{quiz_->so_far()} : std::nullopt;
  return {pupils_, lesson_.standing(), std::chrono::duration_cast<std::chrono::milliseconds>(played_),
          open,    is_stopped_,        device_.surroundings.calendar()};
}

void LessonPlay::stop() {
  is_stopped_ = true;
  enter(LessonStage::ended);
  keep();
}

void LessonPlay::put_away() {
  if (!is_half_done(as_kept())) device_.lessons.remove(pupils_);
  device_.lessons.let_go();
}

LessonScene LessonPlay::scene() const {
  const PlayerList& list = device_.household.list();
  std::vector<PlayerId> seats = pupils_;
  seats.resize(lesson_.table().size(), PlayerId::computer);
  const std::vector<Player> players = seat_players(seats, list, {});
  LessonScene scene{lesson_.standing(),
                    sitters_of(players, seat_emblems(players, list)),
                    lesson_.pupils(),
                    stage_,
                    stage_began_,
                    quiz_,
                    pad_.typed(),
                    taker_,
                    taken_,
                    !(quiz_ && quiz_->asking()) && lesson_.is_over(played_)};
  for (const Seat seat : has_ended() ? lesson_.pupils() : SeatSet{})
    scene.has_learned = scene.has_learned || lesson_.has_learned(seat);
  return scene;
}

void LessonPlay::show(Screen& screen) const {
  screen.lesson = scene();
  screen.title = fmt::format("War — {} — {}", lesson_.plan().level.title(), progress_of(*screen.lesson));
  screen.spoken = spoken(*screen.lesson);
}

std::optional<Command> LessonPlay::command_for(Shortcut shortcut, bool held,
                                               std::optional<Command> usual) const {
  const Key key = shortcut.key;
  if (held) return std::nullopt;
  if (stage_ != LessonStage::asking)
    return shortcut == Shortcut{Key::enter} ? Command{Action::battle} : usual;
  if (is_choice(lesson_.battle().skill) && (key == Key::left || key == Key::right))
    return Command{Action::type, key_of(key == Key::left ? '1' : '2')};
  return AnswerPad::takes(shortcut) ? Command{Action::type, key} : usual;
}

CommandState LessonPlay::state_of(const Command& command) const {
  if (command.action == Action::type) return {stage_ == LessonStage::asking, false, turn_};
  if (command.action == Action::battle) return {stage_ != LessonStage::asking && !has_ended(), false, turn_};
  return {command.action == Action::stop_lesson && !has_ended()};
}

void LessonPlay::execute(const Command& command) {
  played_ += clock_.lap(device_.now);
  if (command.action == Action::type) return answer(std::get<Key>(command.argument));
  if (lesson_.is_over(played_)) {
    enter(LessonStage::ended);
  } else {
    lesson_.deal();
    ask();
  }
  keep();
}

void LessonPlay::enter(LessonStage stage) {
  ++turn_;
  stage_ = stage;
  stage_began_ = device_.now;
}

void LessonPlay::ask(const OpenBattle& so_far) {
  std::deque<Question> questions;
  for (const Seat seat : lesson_.pupils())
    questions.push_back(question_about(lesson_.battle().skill, lesson_.battle().terms[seat], seat));
  quiz_.emplace(std::move(questions), device_.now, so_far);
  enter(LessonStage::asking);
}

void LessonPlay::answer(Key key) {
  const std::optional<Move> move = pad_.type(key, *quiz_);
  if (!move) return;
  ++turn_;
  if (std::holds_alternative<GoOn>(*move)) {
    quiz_->go_on(device_.now);
  } else if (std::optional<FirstAnswer> first = quiz_->check(std::get<Reply>(*move), device_.now)) {
    if (pupils_.size() > 1) first->time = std::max(first->time - handing_over, first->time / 2);
    lesson_.note(first->seat, first->right,
                 std::chrono::duration_cast<std::chrono::milliseconds>(first->time));
    device_.household.note(pupils_[index_of(first->seat)], *first);
  }
  if (!quiz_->asking()) {
    taker_ = lesson_.battle().taker;
    taken_ = lesson_.settle();
    enter(LessonStage::result);
  }
  keep();
}

}  // namespace war

// A lesson as an activity: turning the cards, asking each pupil, and showing who takes the pot.
#pragma once

#include "app/core/activity.hpp"
#include "app/core/app_context.hpp"
#include "app/game/answer_pad.hpp"
#include "app/lessons/pupil_records.hpp"

namespace war {

[[nodiscard]] bool has_answers(const LessonState& standing);
/// Whether it has had answers, and has more questions to come.
[[nodiscard]] bool is_half_done(const KeptLesson& kept);
/// The levels that the pupil's answers in this lesson have won a cup for.
[[nodiscard]] std::vector<MathsLevel> cups_won(const Lesson& game, Seat pupil);

/// Before its first deal.
[[nodiscard]] KeptLesson new_lesson(std::span<const PlayerId> pupils, const LessonPlan& plan);

class LessonActivity final : public Activity {
 public:
  /// Carries it on. Throws Error unless it has one to four pupils, all in the records. A guest in the second
  /// seat is a partner, who answers on another device.
  LessonActivity(const AppContext& context, PupilRecords& records, const KeptLesson& kept);

  [[nodiscard]] const Lesson& game() const { return game_; }
  [[nodiscard]] const std::vector<PlayerId>& pupils() const { return pupils_; }
  [[nodiscard]] bool has_ended() const { return stage_ == LessonStage::ended; }
  [[nodiscard]] LessonScene scene() const;
  [[nodiscard]] KeptLesson as_kept() const;
  /// It is kept, to be carried on.
  void stop();

  // For a lesson in a live class, whose pupil is in the first seat.
  /// The book has learned more of the pupil's past.
  void recall() { revise(standing()); }
  /// Unless a question is open.
  void move_to(const MathsLevel& level);
  [[nodiscard]] bool has_partner() const { return pupils_.back() == PlayerId::guest; }
  [[nodiscard]] bool awaits_partner() const { return stage_ == LessonStage::waiting; }
  /// Their cards and their first answer, which settle the battle.
  void take_partners(Skill skill, const std::vector<int>& terms, bool right);
  /// The computer takes the partner's place.
  void go_alone();

  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held,
                                                   std::optional<Command> usual) const override;
  [[nodiscard]] CommandState state_of(const Command& command) const override;
  /// Each first answer is recorded at once.
  void execute(const Command& command) override;
  // Nothing in a lesson happens by itself, but its clocks stand still while it waits.
  void tick() override;
  void wait() override;
  [[nodiscard]] Time next_tick() const override { return never; }
  void put_off(Seconds time) override {
    if (quiz_) quiz_->put_off(time);
  }
  [[nodiscard]] std::vector<PlayerId> listeners() const override;
  void show(Screen& screen) const override;

 private:
  [[nodiscard]] const LessonState& standing() const { return game_.standing(); }
  [[nodiscard]] SeatSet seats_afar() const;
  void revise(LessonState standing);
  void enter(LessonStage stage);
  void ask(const OpenBattle& so_far = {});
  void keep() { records_.keep(as_kept()); }
  void answer(Key key);
  void record(FirstAnswer first);
  void settle();

  const AppContext& context_;
  PupilRecords& records_;
  std::vector<PlayerId> pupils_;
  Lesson game_;
  AnswerId first_answer_;
  LessonStage stage_ = LessonStage::ready;
  Time stage_began_;
  std::optional<Quiz> quiz_;
  AnswerPad pad_;
  PlayClock clock_;
  Seconds played_{};
  std::optional<Time> waits_since_;
  int epoch_ = 0;  // as in a CommandState
  SeatSet with_pips_;
  SeatSet last_takers_;
  bool is_triumph_ = false;
  bool is_stopped_ = false;
};

}  // namespace war

// The game as an activity: a match, and all that plays it at one screen: people's keys, autoplay, the
// computers and hints.
#pragma once

#include "app/core/app_context.hpp"
#include "app/game/answer_pad.hpp"
#include "app/game/autopilot.hpp"
#include "app/game/computer_play.hpp"
#include "app/game/game_activity.hpp"
#include "app/game/result_pause.hpp"
#include "app/game/shared_screen.hpp"
#include "app/odds/estimates.hpp"

namespace war {

class LocalTable final : public GameActivity {
 public:
  explicit LocalTable(AppContext& context) : GameActivity(context.dialogs), context_(context) {}

  /// Nothing else may be called until there is a match.
  void seat(Match match);
  /// Goes up whenever another match comes to the table.
  [[nodiscard]] int matches_begun() const { return matches_begun_; }
  [[nodiscard]] const Match& match() const { return match_.value(); }
  /// One for each seat.
  void reseat(std::vector<Player> players);

  [[nodiscard]] GameScene scene() const;
  [[nodiscard]] int seats() const override { return match_->start().seats(); }
  [[nodiscard]] Pace pace() const override {
    return {context_.preferences.speed, match_->people().size(), match_->asks_questions()};
  }
  [[nodiscard]] const Rules& rules() const override { return match_->rules(); }
  [[nodiscard]] SeatSet keyed_seats() const override { return match_->game().position().table; }

  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held,
                                                   std::optional<Command> usual) const override;
  [[nodiscard]] CommandState state_of(const Command& command) const override;
  void execute(const Command& command) override;
  void tick() override;
  void wait() override;
  [[nodiscard]] Time next_tick() const override;
  void put_off(Seconds time) override { match_->put_off_question(time); }
  [[nodiscard]] std::vector<PlayerId> listeners() const override;
  void show(Screen& screen) const override;

  void stop_autoplay() { autopilot_.stop(); }
  /// Brings the screen, the clock and the records up to the match and to the household.
  void follow();

 private:
  /// With several people or with questions, only the menu can skip play.
  [[nodiscard]] bool guards_play() const;
  [[nodiscard]] Command as_pressed(Action action) const override;
  [[nodiscard]] bool arrows_choose() const override {
    return match_->has_hands() && !match_->people().empty() && !match_->over();
  }

  [[nodiscard]] bool can(Action action) const;
  [[nodiscard]] bool is_on(Action action) const;
  [[nodiscard]] bool computers_may_play() const;

  void play(const Command& command);
  void turn(SeatSet seats);
  void answer(Key key);
  void look_back(const Command& command);

  void note_try();
  void follow_placeholder();

  AppContext& context_;
  std::optional<Match> match_;
  int matches_begun_ = 0;
  SharedScreen screen_;
  AnswerPad pad_;
  ChanceMeter meter_{context_.platform.jobs};
  Autopilot autopilot_;
  ResultPause pause_;
  ComputerPlay computers_{context_.platform.jobs};
  Thinker adviser_{context_.platform.jobs};
  std::optional<int> counted_;  // the match's line, when its end was last counted
  bool was_fresh_ = false;      // no person had played when it came to the table
  bool try_noted_ = false;
};

}  // namespace war

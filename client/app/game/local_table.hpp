// The game on this device: its match, with autoplay, the computers and hints.
#pragma once

#include "app/core/app_context.hpp"
#include "app/game/autopilot.hpp"
#include "app/game/computer_play.hpp"
#include "app/game/game_backend.hpp"
#include "app/game/result_pause.hpp"
#include "app/odds/estimates.hpp"

namespace war {

class LocalTable final : public GameBackend {
 public:
  explicit LocalTable(AppContext& context) : GameBackend(context.dialogs), context_(context) {}

  /// Nothing else may be called until there is a match.
  void start(Match match);
  [[nodiscard]] const Match& match() const { return match_.value(); }
  /// One for each seat.
  void reseat(std::vector<Player> players);
  void stop_autoplay() { autopilot_.stop(); }

  void tick() override;
  void wait() override;
  [[nodiscard]] Time next_tick() const override;
  void put_off(Seconds time) override;
  [[nodiscard]] std::vector<PlayerId> listeners() const override;
  void show(Screen& screen) const override;
  [[nodiscard]] bool has_game() const override { return match_.has_value(); }
  [[nodiscard]] int game_number() const override { return game_number_; }
  [[nodiscard]] int changes() const override { return match_->changes(); }
  [[nodiscard]] const Rules& rules() const override { return match_->rules(); }
  [[nodiscard]] int seats() const override { return match_->start().seats(); }
  [[nodiscard]] SeatSet keyed_seats() const override { return match_->game().position().table; }
  [[nodiscard]] Pace pace() const override {
    return {context_.preferences.speed, match_->people().size(), match_->asks_questions(),
            match_->match_info().time_limit};
  }
  [[nodiscard]] GameScene scene_for(std::optional<Seat> viewer) const override;
  [[nodiscard]] const Quiz* open_quiz() const override {
    return match_->asking() ? &*match_->quiz() : nullptr;
  }
  [[nodiscard]] bool has_choices() const override {
    return match_->has_hands() && !match_->people().empty() && !match_->over();
  }
  [[nodiscard]] bool guards_play() const override;
  [[nodiscard]] bool shows_end() const override { return match_->over(); }
  [[nodiscard]] int round_shown() const override { return match_->shown().round(); }
  [[nodiscard]] const std::vector<int>& war_rounds() const override {
    return match_->timeline().war_rounds();
  }
  [[nodiscard]] std::optional<Moment> moment_left() const override {
    return match_->looking_back() ? std::optional{match_->furthest()} : std::nullopt;
  }
  void go_to(Moment moment) override;
  void go_back() override;
  void play(Seat seat, const Move& move) override;
  [[nodiscard]] bool can(const Command& command) const override;
  [[nodiscard]] bool is_on(Action action) const override;
  void execute(const Command& command) override;
  /// It also keeps the clock and the records up to date.
  void follow(SharedScreen& screen) override;

 private:
  [[nodiscard]] bool computers_may_play() const;
  void play_on(const Command& command);
  void play_round();
  void turn(SeatSet seats);
  void note_try();
  void follow_placeholder();

  AppContext& context_;
  std::optional<Match> match_;
  int game_number_ = 0;
  ChanceMeter meter_{context_.platform.jobs};
  Autopilot autopilot_;
  ResultPause pause_;
  ComputerPlay computers_{context_.platform.jobs};
  MoveSearch adviser_{context_.platform.jobs};
  std::optional<int> recorded_line_;  // This was Match::lines when a result was last recorded.
  bool was_fresh_ = false;            // No person had played when the match came to the table.
  bool try_noted_ = false;
  std::vector<Snapshot> ties_passed_;
  SeatSet newcomers_;
  RecordNews record_news_;
};

}  // namespace war

// A card game as an activity, wherever it is run: its keys and buttons, the hand on show and the typed
// answer.
#pragma once

#include "app/core/activity.hpp"
#include "app/core/app_context.hpp"
#include "app/game/answer_pad.hpp"
#include "app/game/game_backend.hpp"

namespace war {

class GameActivity final : public Activity {
 public:
  GameActivity(AppContext& context, GameBackend& table) : context_(context), table_(table) {}

  [[nodiscard]] const GameBackend& table() const { return table_; }
  [[nodiscard]] GameScene scene() const;
  /// The key for it just now: the arrows have other work while there is a hand, and some keys have none.
  [[nodiscard]] Shortcut shortcut_for(const CommandInfo& info) const;
  /// Call it after anything else has changed the game.
  void follow();

  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held,
                                                   std::optional<Command> usual) const override;
  [[nodiscard]] CommandState state_of(const Command& command) const override;
  void execute(const Command& command) override;
  void tick() override;
  void wait() override;
  [[nodiscard]] Time next_tick() const override { return table_.next_tick(); }
  void put_off(Seconds time) override { table_.put_off(time); }
  [[nodiscard]] std::vector<PlayerId> listeners() const override { return table_.listeners(); }
  void show(Screen& screen) const override;

 private:
  /// What one press of a key or a button may do in place of `command`.
  [[nodiscard]] Command as_pressed(Command command) const;
  [[nodiscard]] bool can(const Command& command) const;
  [[nodiscard]] std::vector<Control> step_buttons() const;
  [[nodiscard]] Control button(const char* id, const Phrase& name, Action action,
                               bool stands_out = false) const;
  [[nodiscard]] std::optional<TableOffer> offer_for(const SeatState& state) const;
  void note_turning();
  /// The round of the last war before the one on show, or 0.
  [[nodiscard]] int last_war() const;
  void type(Key key);
  void go_to(Moment moment);

  AppContext& context_;
  GameBackend& table_;
  int game_number_ = 0;
  SharedScreen screen_;
  AnswerPad pad_;
  int turns_made_ = 0;
  bool hides_result_ = false;
  SeatSet left_out_;  // These people are out, and the others have chosen to play on.
};

}  // namespace war

// A card game as an activity, wherever its match is run: what the menus and the help need of it, and the keys
// and buttons that every such game has.
#pragma once

#include "app/core/activity.hpp"
#include "app/core/dialog_stack.hpp"
#include "app/game/pace.hpp"

namespace war {

class GameActivity : public Activity {
 public:
  explicit GameActivity(DialogStack& dialogs) : dialogs_(dialogs) {}

  [[nodiscard]] const DialogOwner& dialogs() const { return dialogs_; }
  [[nodiscard]] virtual const Rules& rules() const = 0;
  [[nodiscard]] virtual int seats() const = 0;
  /// Of this game, were it played to its end.
  [[nodiscard]] virtual Pace pace() const = 0;
  /// The seats that have a key of their own.
  [[nodiscard]] virtual SeatSet keyed_seats() const = 0;

  /// The key for it just now: the arrows have other work while there is a hand, and some keys have none.
  [[nodiscard]] Shortcut shortcut_for(const CommandInfo& info) const;

 protected:
  /// For a GameScene.
  [[nodiscard]] std::vector<Control> step_buttons() const;

 private:
  /// What one press of a key or a button may do in place of `action`.
  [[nodiscard]] virtual Command as_pressed(Action action) const = 0;
  [[nodiscard]] virtual bool arrows_choose() const = 0;

  DialogOwner dialogs_;
};

/// For Action::faster or Action::slower, when it is enabled.
void change_speed(Preferences& preferences, Action action);

/// The last of `wars` that ended before `round`, or 0.
[[nodiscard]] int war_before(int round, const std::vector<int>& wars);

}  // namespace war

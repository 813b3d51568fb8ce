// Where a card game is run: on this device, or on a server. A GameActivity plays through one.
#pragma once

#include "app/core/dialog_stack.hpp"
#include "app/game/pace.hpp"
#include "app/game/shared_screen.hpp"
#include "view/controller.hpp"

namespace war {

class GameBackend : public Interface {
 public:
  explicit GameBackend(DialogStack& dialogs) : dialogs_(dialogs) {}

  [[nodiscard]] const DialogOwner& dialogs() const { return dialogs_; }

  // These are as in an Activity.
  virtual void tick() = 0;
  virtual void wait() = 0;
  [[nodiscard]] virtual Time next_tick() const = 0;
  virtual void put_off(Seconds time) = 0;
  [[nodiscard]] virtual std::vector<PlayerId> listeners() const = 0;

  /// Gives the screen its title, and whatever else lies outside the scene.
  virtual void show(Screen& screen) const = 0;
  /// A remote table has none while it is in its lobby. Nothing below may be called until there is one.
  [[nodiscard]] virtual bool has_game() const = 0;

  /// It changes whenever another game comes to the table.
  [[nodiscard]] virtual int game_number() const = 0;
  /// It changes whenever the cards or the question do.
  [[nodiscard]] virtual int changes() const = 0;
  [[nodiscard]] virtual const Rules& rules() const = 0;
  [[nodiscard]] virtual int seats() const = 0;
  /// The seats that have a key of their own.
  [[nodiscard]] virtual SeatSet keyed_seats() const = 0;
  [[nodiscard]] virtual Pace pace() const = 0;
  /// What `viewer` may see, or else an onlooker. The activity adds the hand, the typed answer and the
  /// buttons.
  [[nodiscard]] virtual GameScene scene_for(std::optional<Seat> viewer) const = 0;
  /// It is null unless a question is open.
  [[nodiscard]] virtual const Quiz* open_quiz() const = 0;
  /// Whether somebody at this screen has cards to choose from, now or later in the game.
  [[nodiscard]] virtual bool has_choices() const = 0;
  /// Whether one press must play no more than one battle, because others are playing or sums are asked.
  [[nodiscard]] virtual bool guards_play() const = 0;

  /// Whether the game is over at the moment on show.
  [[nodiscard]] virtual bool shows_end() const = 0;
  [[nodiscard]] virtual int round_shown() const = 0;
  [[nodiscard]] virtual const std::vector<int>& war_rounds() const = 0;
  /// Where play has got to, if an earlier moment is on show.
  [[nodiscard]] virtual std::optional<Moment> moment_left() const = 0;
  virtual void go_to(Moment moment) = 0;
  virtual void go_back() = 0;

  /// For a card, or an answer.
  virtual void play(Seat seat, const Move& move) = 0;
  // These three are for the commands that the activity does not carry out itself.
  [[nodiscard]] virtual bool can(const Command& command) const = 0;
  [[nodiscard]] virtual bool is_on(Action action) const = 0;
  virtual void execute(const Command& command) = 0;

  /// Brings the screen up to the game, after anything that may have changed that.
  virtual void follow(SharedScreen& screen) = 0;

 private:
  DialogOwner dialogs_;
};

}  // namespace war

// Whatever is being played: a game or a lesson.
#pragma once

#include "view/controller.hpp"

namespace war {

class Activity : public Interface {
 public:
  /// What a key means here just now. `usual` is what the table of commands has for it.
  [[nodiscard]] virtual std::optional<Command> command_for(Shortcut shortcut, bool held,
                                                           std::optional<Command> usual) const = 0;
  [[nodiscard]] virtual CommandState state_of(const Command& command) const = 0;
  /// Only one that is enabled. It may throw Error.
  virtual void execute(const Command& command) = 0;

  /// While a dialog is open, it gets `wait` in the place of this.
  virtual void tick() = 0;
  virtual void wait() = 0;
  [[nodiscard]] virtual Time next_tick() const = 0;

  /// A voice has been speaking for so long, which is not to count against an answer.
  virtual void put_off(Seconds time) = 0;
  /// The people here whom its words are for: the one who is being asked, or else all.
  [[nodiscard]] virtual std::vector<PlayerId> listeners() const = 0;

  /// Puts its scene, its title and its spoken words on the screen.
  virtual void show(Screen& screen) const = 0;
};

}  // namespace war

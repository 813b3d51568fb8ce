// What is on the screen: a game, a lesson or a live class. The app is in just one mode at a time.
#pragma once

#include "app/features.hpp"

namespace war {

/// By default it passes everything on to its activity.
class Mode : public Interface {
 public:
  explicit Mode(Features& features) : features_(features) {}

  /// It is null while the mode has only dialogs to show.
  [[nodiscard]] virtual Activity* activity() const = 0;
  /// The game that the menus, the help and Odds are about.
  [[nodiscard]] virtual const GameActivity& game() const { return features_.local_game; }

  /// What a key means here just now. `usual` is what the table of commands has for it.
  [[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held,
                                                   std::optional<Command> usual) const;
  [[nodiscard]] virtual CommandState state_of(const Command& command) const = 0;
  /// It gets only enabled commands that do not mean the same in every mode. It may throw Error.
  virtual void execute(const Command& command);

  virtual void tick();
  [[nodiscard]] Time next_tick() const;
  /// After each command and tick, it puts away what it has replaced, and opens any dialog that it needs.
  virtual void settle() = 0;

  virtual void show(Screen& screen) const;
  [[nodiscard]] std::vector<PlayerId> listeners() const;
  [[nodiscard]] virtual bool reads_aloud() const;
  /// Whether other people depend on this device's staying awake.
  [[nodiscard]] virtual bool needs_wake_lock() const { return false; }

 protected:
  [[nodiscard]] Features& features() const { return features_; }
  [[nodiscard]] AppContext& context() const { return features_.context; }
  [[nodiscard]] bool has_dialog() const { return context().dialogs.top() != DialogId::none; }

 private:
  Features& features_;
};

}  // namespace war

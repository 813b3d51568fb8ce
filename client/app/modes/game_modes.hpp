// The two modes in which a card game is on the screen.
#pragma once

#include "app/modes/mode.hpp"

namespace war {

class LocalGameMode final : public Mode {
 public:
  using Mode::Mode;

  [[nodiscard]] Activity* activity() const override { return &features().local_game; }
  [[nodiscard]] CommandState state_of(const Command& command) const override {
    return game().state_of(command);
  }
  /// It asks first if the command would cost a cup or a star.
  void execute(const Command& command) override;
  void settle() override {}

 private:
  void execute_unasked(const Command& command);
  void play_again();
};

/// This device has a seat at a table on a server, or is waiting to be given one.
class RemoteGameMode final : public Mode {
 public:
  using Mode::Mode;

  [[nodiscard]] Activity* activity() const override { return features().remote_tables.current_game(); }
  [[nodiscard]] const GameActivity& game() const override;
  [[nodiscard]] CommandState state_of(const Command& command) const override {
    return activity()->state_of(command);
  }
  void execute(const Command& command) override;
  /// Its table is ticked in every mode, since the others do not wait.
  void tick() override {}
  void settle() override;
  [[nodiscard]] bool needs_wake_lock() const override { return table().seat().is_hosted_here; }

 private:
  [[nodiscard]] RemoteTable& table() const { return *features().remote_tables.current(); }
};

}  // namespace war

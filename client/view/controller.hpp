// The app as the window knows it: a screen to read, and somewhere to send commands.
#pragma once

#include "view/form.hpp"
#include "view/scenes.hpp"
#include "war/text/language.hpp"

namespace war {

struct Screen {
  Preferences preferences;
  std::vector<Notice> notices{};  // the most urgent first
  /// At most one of these. Between the lessons of pupil mode there is only bare felt.
  std::optional<GameScene> game{};
  std::optional<LessonScene> lesson{};
  std::optional<Form> form{};  // the dialog on top
  Language language{};         // that all of it is to be put into
  Phrase title{};
  Phrase spoken{};     // for someone who cannot see the rest
  Phrase recap{};      // the same with more, for when it is asked for
  int recaps = 0;      // goes up each time that it is
  Phrase next_step{};  // what to press, for someone who cannot read the buttons
  Phrase selection{};  // the card that the keys have come to, which is said alone
  /// For someone who is read to, during the turn of someone who is not: how their own answer went.
  Phrase own_result{};
  bool reads_aloud = false;
  int changes = 0;  // It goes up when something other than input has changed the screen.
};

class Controller : public Interface {
 public:
  /// Call it before each batch of commands, after a job has news, and no later than `next_tick()`.
  virtual void tick(Time now) = 0;
  [[nodiscard]] virtual Time next_tick() const = 0;

  /// The command that a key stands for while no dialog is open. `held` is for a key's automatic repeats.
  [[nodiscard]] virtual std::optional<Command> command_for(Shortcut shortcut, bool held) const = 0;
  [[nodiscard]] virtual CommandState state_of(const Command& command) const = 0;
  /// Does nothing unless it is enabled. It throws nothing: a failure is shown in a dialog.
  virtual void execute(const Command& command) = 0;
  /// For every key, click and touch, whether or not it means anything.
  virtual void note_press() = 0;

  [[nodiscard]] virtual Screen screen() = 0;
  [[nodiscard]] virtual std::vector<MenuGroup> contents_of(Menu menu) const = 0;
  /// The dialog on top. Play waits while there is one.
  [[nodiscard]] virtual DialogId dialog_id() const = 0;
  [[nodiscard]] virtual bool quitting() const = 0;
};

}  // namespace war

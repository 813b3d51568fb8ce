#include "app/modes/mode.hpp"

#include "app/preferences/read_aloud.hpp"

namespace war {

std::optional<Command> Mode::command_for(Shortcut shortcut, bool held, std::optional<Command> usual) const {
  if (activity() == nullptr) return usual;
  return activity()->command_for(shortcut, held, std::move(usual));
}

void Mode::execute(const Command& command) {
  if (activity() != nullptr) activity()->execute(command);
}

void Mode::tick() {
  if (activity() == nullptr) return;
  if (has_dialog()) return activity()->wait();
  activity()->tick();
}

Time Mode::next_tick() const {
  return activity() == nullptr || has_dialog() ? never : activity()->next_tick();
}

void Mode::show(Screen& screen) const {
  if (activity() != nullptr) {
    activity()->show(screen);
  } else if (screen.form) {
    screen.spoken = screen.recap = screen.form->title;
  }
}

std::vector<PlayerId> Mode::listeners() const {
  return activity() != nullptr ? activity()->listeners() : std::vector<PlayerId>{};
}

bool Mode::reads_aloud() const { return any_is_read_to(context(), listeners()); }

}  // namespace war

#include "app/game/game_activity.hpp"

namespace war {

Shortcut GameActivity::shortcut_for(const CommandInfo& info) const {
  if (as_pressed(info.action).action != info.action) return {};
  const bool is_arrow = info.shortcut.key == Key::left || info.shortcut.key == Key::right;
  return is_arrow && arrows_choose() ? info.alternative : info.shortcut;
}

std::vector<Control> GameActivity::step_buttons() const {
  std::vector<Control> steps;
  for (const Action action : step_actions) {
    const Command pressed = as_pressed(action);
    const bool has_entry = pressed.action != Action::go_to && pressed.action != Action::stray;
    const CommandInfo& info = info_of(has_entry ? pressed.action : action);
    steps.push_back(
        {.id = ControlId{"step"} / info_of(action).id,
         .role = action == Action::autoplay ? Role::toggle : Role::button,
         .name = pressed.action == Action::go_to ? tr("Back to the latest round") : tr_msgid(info.label),
         .command = pressed,
         .enabled = pressed.action != Action::stray && state_of(pressed).enabled,
         .on = state_of({action}).on,
         .aside = name_of(shortcut_for(info))});
  }
  return steps;
}

void change_speed(Preferences& preferences, Action action) {
  preferences.speed =
      static_cast<Speed>(static_cast<int>(preferences.speed) + (action == Action::faster ? 1 : -1));
}

int war_before(int round, const std::vector<int>& wars) {
  const auto later = std::ranges::lower_bound(wars, round);
  return later == wars.begin() ? 0 : *std::prev(later);
}

}  // namespace war

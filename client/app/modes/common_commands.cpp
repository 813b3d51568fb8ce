#include "app/modes/common_commands.hpp"

#include "app/challenges/dialogs.hpp"
#include "app/classroom/dialogs.hpp"
#include "app/files/dialogs.hpp"
#include "app/game/dialogs.hpp"
#include "app/game/new_games.hpp"
#include "app/house_rules/dialogs.hpp"
#include "app/lessons/dialogs.hpp"
#include "app/live_class/dialogs.hpp"
#include "app/menus/dialogs.hpp"
#include "app/odds/dialogs.hpp"
#include "app/online/dialogs.hpp"
#include "app/players/dialogs.hpp"
#include "app/settings/dialogs.hpp"
#include "app/settings/read_aloud.hpp"

namespace war {
namespace {

/// The preference that an action switches on and off, or null.
bool Preferences::*switch_for(Action action) {
  switch (action) {
    case Action::log: return &Preferences::show_log;
    case Action::chances: return &Preferences::show_chances;
    case Action::mute: return &Preferences::muted;
    case Action::cards_played: return &Preferences::show_played;
    case Action::full_screen: return &Preferences::full_screen;
    default: return nullptr;
  }
}

void escape(Device& device, Mode& mode) {
  if (device.prompts.top() != Prompt::none) return device.prompts.escape();
  if (const auto notices = device.notices.all(); !notices.empty())
    return device.notices.dismiss(notices.front());
  if (mode.state_of({Action::stop_lesson}).enabled) return mode.execute({Action::stop_lesson});
  device.preferences.full_screen = false;
}

}  // namespace

CommandState state_in_mode(const Command& command, const Features& features, const Mode& mode) {
  const Device& device = features.device;
  const Preferences& preferences = device.preferences;
  const bool has_dialog = device.prompts.top() != Prompt::none;
  switch (command.action) {
    case Action::quit:
    case Action::escape:
    case Action::dismiss_notice:
    case Action::fit_window:
    case Action::language:
    case Action::say_again:
    case Action::lack_voice:
    case Action::open_files: return {};
    // Under a dialog, the clock stands still anyway.
    case Action::wait_for_voice: return {!has_dialog && mode.activity() != nullptr};
    // In a live class, that is for the teacher to decide.
    case Action::read_aloud:
      return {features.school.pupil() == nullptr && !mode.listeners().empty(), mode.reads_aloud()};
    case Action::use: return {has_dialog, false, device.prompts.turn()};
    case Action::paste: return {features.exchange.takes_paste(std::get<std::string>(command.argument))};
    case Action::mute: return {true, preferences.muted};
    case Action::full_screen:
      return {device.surroundings.has_full_screen && !preferences.pupil_mode, preferences.full_screen};
    default: break;
  }
  if (command.action == Action::join && !can_reach_servers(device)) return {false};
  const CommandState state = mode.state_of(command);
  const auto flag = switch_for(command.action);
  return flag != nullptr ? CommandState{state.enabled, preferences.*flag} : state;
}

void execute_in_mode(const Command& command, Features& features, Mode& mode) {
  Device& device = features.device;
  Library& library = features.library;
  Exchange& exchange = features.exchange;
  if (const auto flag = switch_for(command.action)) {
    device.preferences.*flag = !(device.preferences.*flag);
    return;
  }
  switch (command.action) {
    case Action::use: return device.prompts.use(std::get<Use>(command.argument));
    case Action::escape: return escape(device, mode);
    case Action::dismiss_notice: return device.notices.dismiss(std::get<Notice>(command.argument));
    case Action::fit_window: return fit_to(device.preferences, std::get<WindowShape>(command.argument));

    case Action::new_game: return open_new_game(device, library, features.remote_tables);
    case Action::numbered_deal: return open_numbered_deal(device, library);
    case Action::change_rules:
      return library.start(under_rules(library.home(), std::get<Rules>(command.argument)));
    case Action::refresh_rules: return device.shelf.refresh();
    case Action::house_rules: return open_house_rules(device, library, mode.game().pace());
    case Action::odds: return open_odds(device, library, mode.game());
    case Action::daily_deal: return play_todays_deal(device, library);
    case Action::ladder: return open_ladder(device, library);
    case Action::calendar: return open_calendar(device, library);
    case Action::join: return open_join(device, features.remote_tables, features.school);
    case Action::players: return open_players(device, library);

    case Action::open: return exchange.ask_for(FileUse::open);
    case Action::paste: return exchange.paste(std::get<std::string>(command.argument));
    case Action::open_files:
      if (features.school.is_in_class()) return device.notices.news(tr("Files cannot be opened just now."));
      return exchange.open_all(std::get<Paths>(command.argument));
    case Action::unfinished_games: return open_games(device, library, exchange, features.remote_tables);
    case Action::transfer: return open_transfer(device, exchange, features.arrivals);

    case Action::lesson: return open_lesson_choice(device, features.school);
    case Action::pupil_mode: return open_pupil_mode(device, features.school);
    case Action::classroom: return open_classroom(device, exchange, features.arrivals);
    case Action::open_class: return open_class_opening(device, features.teaching);

    case Action::preferences: return open_preferences(device, mode.game());
    case Action::language: return open_languages(device);
    case Action::read_aloud: return set_read_to(device, mode.listeners(), !mode.reads_aloud());
    case Action::wait_for_voice: return mode.activity()->put_off(std::get<Seconds>(command.argument));
    case Action::lack_voice:
      return device.notices.news(
          tr("This device has no voice for this language, so nothing can be read aloud. Its own settings may "
             "offer one."));
    case Action::how_to_play: return open_how_to_play(device, mode.game());
    case Action::about: return open_about(device);

    default: return mode.execute(command);
  }
}

}  // namespace war

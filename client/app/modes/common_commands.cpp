#include "app/modes/common_commands.hpp"

#include "app/challenges/dialogs.hpp"
#include "app/classroom/dialogs.hpp"
#include "app/files/dialogs.hpp"
#include "app/game/dialogs.hpp"
#include "app/game/new_games.hpp"
#include "app/house_rules/dialogs.hpp"
#include "app/lessons/dialogs.hpp"
#include "app/live_class/dialogs.hpp"
#include "app/menus/menus.hpp"
#include "app/odds/dialogs.hpp"
#include "app/online/dialogs.hpp"
#include "app/players/dialogs.hpp"
#include "app/preferences/dialogs.hpp"
#include "app/preferences/read_aloud.hpp"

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

void escape(AppContext& context, Mode& mode) {
  if (context.dialogs.top() != DialogId::none) return context.dialogs.escape();
  if (const auto notices = context.notices.all(); !notices.empty())
    return context.notices.dismiss(notices.front());
  if (mode.state_of({Action::hide_result}).enabled) return mode.execute({Action::hide_result});
  if (mode.state_of({Action::stop_lesson}).enabled) return mode.execute({Action::stop_lesson});
  context.preferences.full_screen = false;
}

void change_rules(Features& features, const Rules& rules) {
  const Match& last = features.saved_games.home();
  features.saved_games.start(under_rules(last, with_ending_of(last, rules, features.context.preferences)));
}

void choose_variant(Features& features, const Mode& mode, Key digit) {
  const auto& variants = features.context.platform.registry.variants();
  const auto place = static_cast<std::size_t>(static_cast<int>(digit) - '1');
  // As in the menu, choosing the game that is being played must not end it.
  if (place < variants.size() && !is_entry(Rules{variants[place]}, mode.game().table().rules()))
    change_rules(features, Rules{variants[place]});
}

}  // namespace

CommandState state_in_mode(const Command& command, const Features& features, const Mode& mode) {
  const AppContext& context = features.context;
  const Preferences& preferences = context.preferences;
  const bool has_dialog = context.dialogs.top() != DialogId::none;
  switch (command.action) {
    case Action::quit:
    case Action::escape:
    case Action::dismiss_notice:
    case Action::fit_window:
    case Action::language:
    case Action::say_again:
    case Action::lack_voice:
    case Action::voice_fails:
    case Action::open_files: return {};
    // Under a dialog, the clock stands still anyway.
    case Action::wait_for_voice: return {!has_dialog && mode.activity() != nullptr};
    // In a live class, that is for the teacher to decide.
    case Action::read_aloud:
      return {features.school.pupil() == nullptr && !mode.listeners().empty(), mode.reads_aloud()};
    case Action::use: return {has_dialog, false, context.dialogs.epoch()};
    case Action::paste: return {features.import_export.takes_paste(std::get<std::string>(command.argument))};
    case Action::mute: return {true, preferences.muted};
    case Action::full_screen:
      return {context.platform.has_full_screen && !preferences.pupil_mode, preferences.full_screen};
    default: break;
  }
  if (command.action == Action::join && !can_reach_servers(context)) return {false};
  const CommandState state = mode.state_of(command);
  const auto flag = switch_for(command.action);
  return flag != nullptr ? CommandState{state.enabled, preferences.*flag} : state;
}

void execute_in_mode(const Command& command, Features& features, Mode& mode) {
  AppContext& context = features.context;
  SavedGames& saved_games = features.saved_games;
  ImportExport& import_export = features.import_export;
  if (const auto flag = switch_for(command.action)) {
    context.preferences.*flag = !(context.preferences.*flag);
    return;
  }
  switch (command.action) {
    case Action::use: return context.dialogs.use(std::get<Use>(command.argument));
    case Action::escape: return escape(context, mode);
    case Action::dismiss_notice: return context.notices.dismiss(std::get<Notice>(command.argument));
    case Action::fit_window: return fit_to(context.preferences, std::get<WindowShape>(command.argument));

    case Action::new_game: return open_new_game(context, saved_games, features.remote_tables);
    case Action::numbered_deal: return open_numbered_deal(context, saved_games);
    case Action::change_rules: return change_rules(features, std::get<Rules>(command.argument));
    case Action::variant: return choose_variant(features, mode, std::get<Key>(command.argument));
    case Action::refresh_rules: return context.house_rules.refresh();
    case Action::house_rules: return open_house_rules(context, saved_games, mode.game().table().pace());
    case Action::odds: return open_odds(context, saved_games, mode.game().table());
    case Action::daily_deal: return play_todays_deal(context, saved_games);
    case Action::ladder: return open_ladder(context, saved_games);
    case Action::calendar: return open_calendar(context, saved_games);
    case Action::join: return open_join(context, features.remote_tables, features.school);
    case Action::players: return open_players(context, saved_games);

    case Action::paste: return import_export.paste(std::get<std::string>(command.argument));
    case Action::open_files:
      if (features.school.is_in_class()) return context.notices.news(tr("Files cannot be opened just now."));
      return import_export.open_all(std::get<Paths>(command.argument));
    case Action::open:
      if (context.dialogs.top() == DialogId::open) return import_export.ask_for(FileUse::open);
      return open_games(context, saved_games, import_export, features.remote_tables);
    case Action::backup: return open_backup(context, import_export, features.importer);
    case Action::transfer: return open_transfer(context, import_export, features.importer);

    case Action::lesson: return open_lesson_choice(context, features.school);
    case Action::lesson_link: return open_lesson_link(context);
    case Action::pupil_mode: return open_pupil_mode(context, features.school);
    case Action::classroom: return open_classroom(context, import_export, features.importer);
    case Action::open_class: return open_class_opening(context, features.teaching);

    case Action::preferences: return open_preferences(context, mode.game());
    case Action::language: return open_languages(context);
    case Action::read_aloud: return set_read_to(context, mode.listeners(), !mode.reads_aloud());
    case Action::wait_for_voice: return mode.activity()->put_off(std::get<Seconds>(command.argument));
    case Action::lack_voice:
      return context.notices.news(
          tr("This device has no voice for this language, so nothing can be read aloud. Its own settings may "
             "offer one."),
          Notice::Topic::language);
    case Action::voice_fails:
      return context.notices.news(
          tr("This device's voice did not speak. Check its sound, and its settings for speech."),
          Notice::Topic::language);
    case Action::how_to_play: return open_how_to_play(context, mode.game());
    case Action::about: return open_about(context);

    default: return mode.execute(command);
  }
}

}  // namespace war

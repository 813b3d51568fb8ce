#include "app/modes/game_modes.hpp"

#include "app/challenges/dialogs.hpp"
#include "app/challenges/ladder.hpp"
#include "app/game/dialogs.hpp"
#include "app/game/new_games.hpp"
#include "app/online/dialogs.hpp"

namespace war {

void LocalGameMode::execute(const Command& command) {
  const Match& match = features().table.match();
  if (!would_forfeit(match, command)) return execute_unasked(command);
  ask_to_forfeit(context(), match.match_info().challenge, command.action, [this, command] {
    if (state_of(command).enabled) execute_unasked(command);
  });
}

void LocalGameMode::execute_unasked(const Command& command) {
  const Match& match = features().table.match();
  switch (command.action) {
    case Action::play_again: return play_again();
    case Action::restart: return features().saved_games.start(restarted(match));
    case Action::save: return features().import_export.save();
    case Action::save_as: return features().import_export.save_as();
    case Action::link: return open_game_link(context(), match);
    case Action::review: return open_review(context(), match);
    default: return features().local_game.execute(command);
  }
}

void LocalGameMode::play_again() {
  SavedGames& saved_games = features().saved_games;
  const Match& match = saved_games.match();
  const Challenge challenge = match.match_info().challenge;
  if (challenge == Challenge::daily) return open_calendar(context(), saved_games);
  if (challenge == Challenge::ladder && match_winner(match)) return open_ladder(context(), saved_games);
  saved_games.start(game_after(match));
}

const GameActivity& RemoteGameMode::game() const {
  // In its lobby, a table may have no rules yet.
  return table().has_game() ? *features().remote_tables.current_game() : features().local_game;
}

void RemoteGameMode::execute(const Command& command) {
  switch (command.action) {
    case Action::link:
    case Action::table: return open_table(context(), features().remote_tables);
    case Action::cheer: return open_cheers(context(), table());
    case Action::review: return open_review(context(), table());
    case Action::save:
    case Action::save_as: return features().import_export.save_as(table().finished().value().save());
    default: return activity()->execute(command);
  }
}

void RemoteGameMode::settle() {
  features().table.stop_autoplay();
  if (!has_dialog() && table().is_in_lobby()) open_table(context(), features().remote_tables);
}

}  // namespace war

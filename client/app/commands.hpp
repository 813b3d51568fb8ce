// Everything a player can ask for, in the one table that drives the menu, the keys and the help.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "war/play/game.hpp"

namespace war {

/// A key that types a character has that character's code, in upper case.
enum class Key {
  none = 0,
  space = ' ',
  enter = 256,
  escape,
  backspace,
  left,
  right,
  home,
  end,
  f1,
  f10,
  f11
};

[[nodiscard]] constexpr Key key_of(char character) { return static_cast<Key>(character); }

struct Shortcut {
  Key key = Key::none;
  bool ctrl = false;
  bool shift = false;
  bool alt = false;

  bool operator==(const Shortcut&) const = default;
};

/// As in "Ctrl+Shift+S". Empty for no key.
[[nodiscard]] std::string to_string(Shortcut shortcut);

enum class Action {
  new_game,
  play_again,
  numbered_deal,
  restart,
  daily_deal,
  open,
  unfinished_games,
  save,
  save_as,
  link,
  players,
  export_everything,
  bring_back,
  quit,
  house_rules,
  battle,
  round,
  to_war,
  to_end,
  finish_now,
  back,
  back_to_war,
  to_deal,
  autoplay,
  faster,
  slower,
  practice,
  hint,
  cards_played,
  review,
  open_hands,
  lesson,
  classroom,
  pupil_mode,
  export_results,
  log,
  chances,
  odds,
  mute,
  full_screen,
  preferences,
  how_to_play,
  about,
  menu,
  turn,   // carries a Seat
  go_to,  // carries a Moment
  type,   // carries a Key, for the practice question
  pick,   // carries a Key, for the hand
  lay,    // carries a Card of the hand
  uncover,
  lesson_key,  // carries a Key
  stop_lesson,
  stray,  // a key that would have skipped someone's play
};

struct Command {
  Action action{};
  std::variant<std::monostate, Seat, Moment, Key, Card> argument{};
};

enum class Host { desktop, browser };

enum class Menu { none, game, variant, play, maths, view, help, about };

struct CommandInfo {
  Action action;
  Menu menu;
  std::string_view label;
  Shortcut shortcut{};
  bool starts_group = false;
  bool repeats = false;  // while its key is held down
  Shortcut alternative{};
  std::optional<Host> only_on{};
  Shortcut in_browser{};  // where a browser keeps the usual one for itself
  bool needs_hands = false;
};

/// In menu order, with the shortcuts that are in force there.
[[nodiscard]] std::vector<CommandInfo> all_commands(Host host);
/// As on the desktop.
[[nodiscard]] const CommandInfo& info_of(Action action);

[[nodiscard]] Shortcut seat_key(Seat seat);
/// `held` is for a key's automatic repeats.
[[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held = false,
                                                 Host host = Host::desktop);

}  // namespace war

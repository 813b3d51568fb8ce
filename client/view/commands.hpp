// Everything a player can ask for, in the one table that drives the menu, the keys and the help.
#pragma once

#include <filesystem>

#include "match/time.hpp"
#include "view/control_id.hpp"
#include "view/notice.hpp"
#include "view/preferences.hpp"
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
  f2,
  f10,
  f11
};

[[nodiscard]] constexpr Key key_of(char character) { return static_cast<Key>(character); }

[[nodiscard]] constexpr bool is_digit(Key key) { return key >= key_of('0') && key <= key_of('9'); }
/// The key that plays the card at `place` in a hand, from 0: 1 to 9 and then 0, and none after that.
[[nodiscard]] constexpr Key key_for_place(int place) {
  return place < 10 ? key_of(static_cast<char>('0' + (place + 1) % 10)) : Key::none;
}

/// The key for one of a question's choices: A to D by its number from 1, or for a tie the key of the equals
/// sign. No digit will do, since the choices are numbers themselves.
[[nodiscard]] constexpr Key key_for_choice(int number) {
  return key_of(number == 0 ? '+' : static_cast<char>('A' + number - 1));
}

struct Shortcut {
  Key key = Key::none;
  bool ctrl = false;
  bool shift = false;
  bool alt = false;

  bool operator==(const Shortcut&) const = default;
};

/// As in "Ctrl+Shift+S". Empty for no key.
[[nodiscard]] Phrase name_of(Shortcut shortcut);

enum class Action {
  new_game,
  play_again,
  hide_result,  // to look at the table behind it
  numbered_deal,
  restart,
  ladder,
  calendar,
  daily_deal,
  open,
  join,
  table,
  cheer,
  save,
  save_as,
  link,
  players,
  backup,
  transfer,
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
  open_class,
  pupil_mode,
  lesson_link,
  log,
  chances,
  odds,
  mute,
  full_screen,
  preferences,
  language,
  read_aloud,
  say_again,
  how_to_play,
  about,
  menu,
  // The rest have no entry in the table. The menus make their own for the first three.
  variant,    // carries the Key of its number, among the first four
  turn,       // carries a Seat
  set_speed,  // carries a Speed
  go_to,      // carries a Moment
  type,       // carries a Key, for the question
  select,     // carries the Key of an arrow, or a Card of the hand
  lay,        // carries a Card of the hand
  uncover,
  show_result,
  decline_offer,
  take_seat,  // back from the computer
  stop_lesson,
  go_alone,     // without a partner in a live class
  refuse_skip,  // It stands for a key that would have skipped someone's play.
  escape,
  use,             // carries a Use
  change_rules,    // carries Rules
  refresh_rules,   // another window may have changed the house rules
  open_files,      // carries Paths
  paste,           // carries the text
  dismiss_notice,  // carries a Notice
  fit_window,      // carries a WindowShape
  wait_for_voice,  // carries the Seconds for which it has just spoken
  lack_voice,      // the system has none for the language
  voice_fails,     // it has one, which does not speak
};

/// A control of the dialog on top was pressed, or given a text or a number.
struct Use {
  ControlId id;
  std::variant<std::monostate, std::string, int> value{};

  bool operator==(const Use&) const = default;
};

using Paths = std::vector<std::filesystem::path>;

struct Command {
  Action action{};
  std::variant<std::monostate, Seat, Moment, Key, Card, Use, Rules, Paths, std::string, Notice, WindowShape,
               Seconds, Speed>
      argument{};

  bool operator==(const Command&) const = default;
};

struct CommandState {
  bool enabled = true;
  bool on = false;  // for one that switches something
  /// It changes whenever the same command comes to mean something else, as a digit does with the next
  /// question.
  int epoch = 0;
};

enum class Host { desktop, browser };

enum class Menu { none, game, variant, play, maths, view, help };
enum class Submenu { none, speed, going_back, teachers };

struct MenuTitle {
  Menu menu;
  const char* id;
  const char* title;  // a msgid, as a menu's
  char letter;        // with Alt
};

inline constexpr auto menu_titles =
    std::to_array<MenuTitle>({{Menu::game, "game", msgid_as("menu", "Game"), 'G'},
                              {Menu::variant, "variant", msgid_as("menu", "Variant"), 'V'},
                              {Menu::play, "play", msgid_as("menu", "Play"), 'P'},
                              {Menu::maths, "maths", msgid_as("menu", "Maths"), 'M'},
                              {Menu::view, "view", msgid_as("menu", "View"), 'I'},
                              {Menu::help, "help", msgid_as("menu", "Help"), 'H'}});

struct CommandInfo {
  Action action{};
  const char* id = "";
  Menu menu{};
  const char* label = "";  // a msgid
  Shortcut shortcut{};
  Shortcut in_browser{};  // where a browser keeps the usual one for itself
  Shortcut alternative{};
  bool starts_group = false;
  bool repeats = false;  // while its key is held down
  std::optional<Host> only_on{};
  bool needs_hands = false;
  bool is_occasional = false;  // It is listed only while it can be used.
  Submenu submenu{};
};

/// In menu order, with the shortcuts that are in force there.
[[nodiscard]] std::vector<CommandInfo> all_commands(Host host);
/// As on the desktop.
[[nodiscard]] const CommandInfo& info_of(Action action);

/// How many variants have a key: those that the registry has first.
inline constexpr int keyed_variants = 4;
/// `place` is from 0.
[[nodiscard]] constexpr Shortcut variant_key(int place) { return {key_for_place(place), true}; }
[[nodiscard]] Shortcut seat_key(Seat seat);
/// `held` is for a key's automatic repeats.
[[nodiscard]] std::optional<Command> command_for(Shortcut shortcut, bool held = false,
                                                 Host host = Host::desktop);

}  // namespace war

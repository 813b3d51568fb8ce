#include "shown/commands.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

namespace war {
namespace {

constexpr Shortcut ctrl(char character) { return {key_of(character), true}; }

constexpr Shortcut alt(Key key) { return {.key = key, .alt = true}; }

constexpr auto command_table = std::to_array<CommandInfo>({
    {.action = Action::new_game,
     .id = "new_game",
     .menu = Menu::game,
     .label = "New game…",
     .shortcut = ctrl('N'),
     .in_browser = alt(key_of('N'))},
    {Action::play_again, "play_again", Menu::game, "Play again", {Key::enter}},
    {Action::numbered_deal, "numbered_deal", Menu::game, "New numbered deal…", ctrl('D')},
    {.action = Action::restart,
     .id = "restart",
     .menu = Menu::game,
     .label = "Restart this deal",
     .shortcut = ctrl('R'),
     .in_browser = alt(key_of('R'))},
    {.action = Action::open,
     .id = "open",
     .menu = Menu::game,
     .label = "Open…",
     .shortcut = ctrl('O'),
     .starts_group = true},
    {Action::unfinished_games, "unfinished_games", Menu::game, "Unfinished games…", ctrl('U')},
    {Action::save, "save", Menu::game, "Save", ctrl('S')},
    {.action = Action::save_as,
     .id = "save_as",
     .menu = Menu::game,
     .label = "Save as…",
     .shortcut = {key_of('S'), true, true},
     .only_on = Host::desktop},
    {.action = Action::link,
     .id = "link",
     .menu = Menu::game,
     .label = "Copy a link…",
     .shortcut = alt(key_of('C')),
     .only_on = Host::browser},
    {.action = Action::players,
     .id = "players",
     .menu = Menu::game,
     .label = "Players and records…",
     .shortcut = ctrl('P'),
     .starts_group = true},
    {Action::export_everything, "export_everything", Menu::game, "Export everything…"},
    {Action::bring_back, "bring_back", Menu::game, "Bring everything back…"},
    {.action = Action::quit,
     .id = "quit",
     .menu = Menu::game,
     .label = "Quit",
     .shortcut = ctrl('Q'),
     .starts_group = true,
     .only_on = Host::desktop},

    {Action::daily_deal, "daily_deal", Menu::variant, "Deal of the day", alt(key_of('Y'))},
    {Action::house_rules, "house_rules", Menu::variant, "House rules…", ctrl('H')},

    {.action = Action::battle,
     .id = "battle",
     .menu = Menu::play,
     .label = "Turn the next battle",
     .shortcut = {Key::space},
     .repeats = true},
    {.action = Action::round,
     .id = "round",
     .menu = Menu::play,
     .label = "Play a whole round",
     .shortcut = {Key::right},
     .repeats = true},
    {Action::to_war, "to_war", Menu::play, "Play to the next war", {key_of('W')}},
    {Action::to_end, "to_end", Menu::play, "Play to the end", {Key::end}},
    {.action = Action::finish_now,
     .id = "finish_now",
     .menu = Menu::play,
     .label = "Finish now",
     .shortcut = ctrl('F'),
     .in_browser = alt(key_of('X'))},
    {.action = Action::back,
     .id = "back",
     .menu = Menu::play,
     .label = "Back a round",
     .shortcut = {Key::left},
     .starts_group = true,
     .repeats = true,
     .alternative = ctrl('Z')},
    {Action::back_to_war, "back_to_war", Menu::play, "Back to the last war", {key_of('B')}},
    {Action::to_deal, "to_deal", Menu::play, "Back to the deal", {Key::home}},
    {.action = Action::autoplay,
     .id = "autoplay",
     .menu = Menu::play,
     .label = "Autoplay",
     .shortcut = {key_of('A')},
     .starts_group = true},
    {Action::faster, "faster", Menu::play, "Faster", {key_of('+')}},
    {Action::slower, "slower", Menu::play, "Slower", {key_of('-')}},
    {.action = Action::practice,
     .id = "practice",
     .menu = Menu::play,
     .label = "Practice",
     .shortcut = ctrl('T'),
     .starts_group = true,
     .in_browser = alt(key_of('T'))},
    {.action = Action::hint,
     .id = "hint",
     .menu = Menu::play,
     .label = "Hint",
     .shortcut = {key_of('H')},
     .starts_group = true,
     .needs_hands = true},
    {.action = Action::cards_played,
     .id = "cards_played",
     .menu = Menu::play,
     .label = "Cards played…",
     .shortcut = {key_of('C')},
     .needs_hands = true},
    {.action = Action::review,
     .id = "review",
     .menu = Menu::play,
     .label = "Review the game…",
     .shortcut = {key_of('R')},
     .needs_hands = true},
    {.action = Action::open_hands,
     .id = "open_hands",
     .menu = Menu::play,
     .label = "Open hands",
     .needs_hands = true},

    {.action = Action::lesson,
     .id = "lesson",
     .menu = Menu::maths,
     .label = "Start a lesson…",
     .shortcut = ctrl('J'),
     .in_browser = alt(key_of('J'))},
    {.action = Action::classroom,
     .id = "classroom",
     .menu = Menu::maths,
     .label = "The class…",
     .shortcut = ctrl('G'),
     .in_browser = alt(key_of('K'))},
    {Action::pupil_mode, "pupil_mode", Menu::maths, "Pupil mode…"},
    {Action::export_results, "export_results", Menu::maths, "Export results…"},

    {.action = Action::log,
     .id = "log",
     .menu = Menu::view,
     .label = "Log of rounds",
     .shortcut = ctrl('L'),
     .in_browser = alt(key_of('L'))},
    {Action::chances, "chances", Menu::view, "Chance to win", ctrl('K')},
    {Action::odds, "odds", Menu::view, "Odds…", ctrl('I')},
    {.action = Action::mute,
     .id = "mute",
     .menu = Menu::view,
     .label = "Mute",
     .shortcut = ctrl('M'),
     .starts_group = true},
    {.action = Action::full_screen,
     .id = "full_screen",
     .menu = Menu::view,
     .label = "Full screen",
     .shortcut = {Key::f11},
     .in_browser = alt(Key::enter)},
    {Action::preferences, "preferences", Menu::view, "Preferences…", ctrl('E')},

    {Action::how_to_play, "how_to_play", Menu::help, "How to play", {Key::f1}},
    {Action::about, "about", Menu::about, "About War"},
    {Action::menu, "menu", Menu::none, "Open the menu", {Key::f10}},
});

}  // namespace

std::string to_string(Shortcut shortcut) {
  constexpr std::array names{"Enter", "Esc", "Backspace", "Left", "Right", "Home", "End", "F1", "F10", "F11"};
  if (shortcut.key == Key::none) return "";
  const std::string modifiers = std::string{shortcut.ctrl ? "Ctrl+" : ""} + (shortcut.alt ? "Alt+" : "") +
                                (shortcut.shift ? "Shift+" : "");
  if (shortcut.key == Key::space) return modifiers + "Space";
  if (shortcut.key < Key::enter) return modifiers + static_cast<char>(shortcut.key);
  return modifiers + names.at(static_cast<int>(shortcut.key) - static_cast<int>(Key::enter));
}

std::vector<CommandInfo> all_commands(Host host) {
  std::vector<CommandInfo> commands;
  for (CommandInfo info : command_table) {
    if (host == Host::browser && info.in_browser.key != Key::none) info.shortcut = info.in_browser;
    if (info.only_on.value_or(host) == host) commands.push_back(info);
  }
  return commands;
}

const CommandInfo& info_of(Action action) {
  const std::span table{command_table};
  const auto found = std::ranges::find(table, action, &CommandInfo::action);
  if (found == table.end()) throw std::logic_error("an action that carries an argument has no entry");
  return *found;
}

Shortcut seat_key(Seat seat) { return {key_of(std::string_view{"QPZM"}.at(index_of(seat)))}; }

std::optional<Command> command_for(Shortcut shortcut, bool held, Host host) {
  if (shortcut.key == Key::none) return std::nullopt;
  // Small hands lean on Shift, and on many keyboards "+" needs it.
  shortcut.shift = shortcut.shift && shortcut.ctrl;
  for (const CommandInfo& info : all_commands(host)) {
    if ((shortcut == info.shortcut || shortcut == info.alternative) && (info.repeats || !held))
      return Command{info.action};
  }
  for (const Seat seat : all_seats(most_seats)) {
    if (shortcut == seat_key(seat) && !held) return Command{Action::turn, seat};
  }
  return std::nullopt;
}

}  // namespace war

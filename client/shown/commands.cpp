#include "shown/commands.hpp"

#include <stdexcept>

namespace war {
namespace {

constexpr Shortcut ctrl(char character) { return {key_of(character), true}; }

constexpr Shortcut alt(Key key) { return {.key = key, .alt = true}; }
constexpr Shortcut alt(char character) { return alt(key_of(character)); }

constexpr CommandInfo first(CommandInfo info) {
  info.starts_group = true;
  return info;
}

constexpr CommandInfo repeating(CommandInfo info) {
  info.repeats = true;
  return info;
}

constexpr CommandInfo with_hands(CommandInfo info) {
  info.needs_hands = true;
  return info;
}

constexpr CommandInfo unlisted(CommandInfo info) {
  info.listed = false;
  return info;
}

constexpr CommandInfo only_on(Host host, CommandInfo info) {
  info.only_on = host;
  return info;
}

constexpr auto command_table = std::to_array<CommandInfo>({
    {Action::new_game, "new_game", Menu::game, "New game…", ctrl('N'), alt('N')},
    {Action::join, "join", Menu::game, "Join a table or a class…", alt('O')},
    unlisted({Action::table, "table", Menu::game, "Who is at the table…", {key_of('T')}}),
    unlisted({Action::cheer, "cheer", Menu::game, "Cheer…", {key_of('Y')}}),
    unlisted({Action::play_again, "play_again", Menu::game, "Play again", {Key::enter}}),
    unlisted({Action::numbered_deal, "numbered_deal", Menu::game, "New numbered deal…", ctrl('D')}),
    {Action::restart, "restart", Menu::game, "Restart this deal", ctrl('R'), alt('R')},
    first({Action::unfinished_games, "open", Menu::game, "Open…", ctrl('U')}),
    unlisted({Action::open, "open_file", Menu::game, "Open a file…", ctrl('O')}),
    {Action::save, "save", Menu::game, "Save", ctrl('S')},
    only_on(Host::desktop, {Action::save_as, "save_as", Menu::game, "Save as…", {key_of('S'), true, true}}),
    only_on(Host::browser, {Action::link, "link", Menu::game, "Copy a link…", alt('C')}),
    first({Action::players, "players", Menu::game, "Players and badges…", ctrl('P')}),
    {Action::transfer, "transfer", Menu::game, "Export and import…"},
    only_on(Host::desktop, first({Action::quit, "quit", Menu::game, "Quit", ctrl('Q')})),

    first({Action::house_rules, "house_rules", Menu::variant, "House rules…", ctrl('H')}),

    {Action::ladder, "ladder", Menu::play, "The ladder…"},
    {Action::calendar, "calendar", Menu::play, "Deal of the day…"},
    unlisted({Action::daily_deal, "daily_deal", Menu::play, "Play today's deal", alt('Y')}),
    unlisted(repeating({Action::battle, "battle", Menu::play, "Turn the next battle", {Key::space}})),
    unlisted(repeating({Action::round, "round", Menu::play, "Play a whole round", {Key::right}})),
    unlisted({Action::to_war, "to_war", Menu::play, "Play to the next war", {key_of('W')}}),
    first({Action::autoplay, "autoplay", Menu::play, "Autoplay", {key_of('A')}}),
    {Action::to_end, "to_end", Menu::play, "Play to the end", {Key::end}},
    {Action::finish_now, "finish_now", Menu::play, "Stop and count the cards", ctrl('F'), alt('X')},
    unlisted(repeating({Action::back, "back", Menu::play, "Back a round", {Key::left}, {}, ctrl('Z')})),
    unlisted({Action::back_to_war, "back_to_war", Menu::play, "Back to the last war", {key_of('B')}}),
    unlisted({Action::to_deal, "to_deal", Menu::play, "Back to the deal", {Key::home}}),
    unlisted({Action::faster, "faster", Menu::play, "Faster", {key_of('+')}}),
    unlisted({Action::slower, "slower", Menu::play, "Slower", {key_of('-')}}),
    unlisted(with_hands({Action::hint, "hint", Menu::play, "Hint", {key_of('H')}})),
    unlisted(with_hands(
        {Action::cards_played, "cards_played", Menu::play, "Show the unseen cards", {key_of('C')}})),
    unlisted(with_hands({Action::review, "review", Menu::play, "Review the game…", {key_of('R')}})),
    unlisted(with_hands({Action::open_hands, "open_hands", Menu::play, "Open hands"})),

    {Action::lesson, "lesson", Menu::maths, "Maths lessons…", ctrl('J'), alt('J')},
    unlisted({Action::classroom, "classroom", Menu::maths, "The class…", ctrl('G'), alt('K')}),
    unlisted({Action::pupil_mode, "pupil_mode", Menu::maths, "Pupil mode…"}),
    unlisted({Action::practice, "practice", Menu::maths, "Practice", ctrl('T'), alt('T')}),

    {Action::log, "log", Menu::view, "Log of rounds", ctrl('L'), alt('L')},
    {Action::chances, "chances", Menu::view, "Chance to win", ctrl('K')},
    {Action::odds, "odds", Menu::view, "Odds…", ctrl('I')},
    unlisted({Action::mute, "mute", Menu::view, "Mute", ctrl('M')}),
    first({Action::full_screen, "full_screen", Menu::view, "Full screen", {Key::f11}, alt(Key::enter)}),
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

#include "view/commands.hpp"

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
    {Action::new_game, "new_game", Menu::game, msgid("New game…"), ctrl('N'), alt('N')},
    {Action::join, "join", Menu::game, msgid("Join a table or a class…"), alt('O')},
    unlisted({Action::table, "table", Menu::game, msgid("Who is at the table…"), {key_of('T')}}),
    unlisted({Action::cheer, "cheer", Menu::game, msgid("Cheer…"), {key_of('Y')}}),
    unlisted({Action::play_again, "play_again", Menu::game, msgid("Play again"), {Key::enter}}),
    unlisted({Action::numbered_deal, "numbered_deal", Menu::game, msgid("New numbered deal…"), ctrl('D')}),
    {Action::restart, "restart", Menu::game, msgid("Restart this deal"), ctrl('R'), alt('R')},
    first({Action::unfinished_games, "open", Menu::game, msgid("Open…"), ctrl('U')}),
    unlisted({Action::open, "open_file", Menu::game, msgid("Open a file…"), ctrl('O')}),
    {Action::save, "save", Menu::game, msgid("Save"), ctrl('S')},
    only_on(Host::desktop,
            {Action::save_as, "save_as", Menu::game, msgid("Save as…"), {key_of('S'), true, true}}),
    only_on(Host::browser, {Action::link, "link", Menu::game, msgid("Copy a link…"), alt('C')}),
    first({Action::players, "players", Menu::game, msgid("Players and badges…"), ctrl('P')}),
    {Action::transfer, "transfer", Menu::game, msgid("Export and import…")},
    only_on(Host::desktop, first({Action::quit, "quit", Menu::game, msgid("Quit"), ctrl('Q')})),

    first({Action::house_rules, "house_rules", Menu::variant, msgid("House rules…"), ctrl('H')}),

    {Action::ladder, "ladder", Menu::play, msgid("The ladder…")},
    {Action::calendar, "calendar", Menu::play, msgid("Deal of the day…")},
    unlisted({Action::daily_deal, "daily_deal", Menu::play, msgid("Play today's deal"), alt('Y')}),
    unlisted(repeating({Action::battle, "battle", Menu::play, msgid("Turn the next battle"), {Key::space}})),
    unlisted(repeating({Action::round, "round", Menu::play, msgid("Play a whole round"), {Key::right}})),
    unlisted({Action::to_war, "to_war", Menu::play, msgid("Play to the next war"), {key_of('W')}}),
    first({Action::autoplay, "autoplay", Menu::play, msgid("Autoplay"), {key_of('A')}}),
    {Action::to_end, "to_end", Menu::play, msgid("Play to the end"), {Key::end}},
    {Action::finish_now, "finish_now", Menu::play, msgid("Stop and count the cards"), ctrl('F'), alt('X')},
    unlisted(
        repeating({Action::back, "back", Menu::play, msgid("Back a round"), {Key::left}, {}, ctrl('Z')})),
    unlisted({Action::back_to_war, "back_to_war", Menu::play, msgid("Back to the last war"), {key_of('B')}}),
    unlisted({Action::to_deal, "to_deal", Menu::play, msgid("Back to the deal"), {Key::home}}),
    unlisted({Action::faster, "faster", Menu::play, msgid("Faster"), {key_of('+')}}),
    unlisted({Action::slower, "slower", Menu::play, msgid("Slower"), {key_of('-')}}),
    unlisted(with_hands({Action::hint, "hint", Menu::play, msgid("Hint"), {key_of('H')}})),
    with_hands(
        {Action::cards_played, "cards_played", Menu::play, msgid("Show the unseen cards"), {key_of('C')}}),
    unlisted(with_hands({Action::review, "review", Menu::play, msgid("Review the game…"), {key_of('R')}})),
    unlisted(with_hands({Action::open_hands, "open_hands", Menu::play, msgid("Open hands")})),

    {Action::lesson, "lesson", Menu::maths, msgid("Maths lessons…"), ctrl('J'), alt('J')},
    unlisted({Action::classroom, "classroom", Menu::maths, msgid("The class…"), ctrl('G'), alt('K')}),
    unlisted({Action::pupil_mode, "pupil_mode", Menu::maths, msgid("Pupil mode…")}),
    unlisted({Action::practice, "practice", Menu::maths, msgid("Practice"), ctrl('T'), alt('T')}),

    {Action::log, "log", Menu::view, msgid("Log of rounds"), ctrl('L'), alt('L')},
    {Action::chances, "chances", Menu::view, msgid("Chance to win"), ctrl('K')},
    {Action::odds, "odds", Menu::view, msgid("Odds…"), ctrl('I')},
    unlisted({Action::mute, "mute", Menu::view, msgid("Mute"), ctrl('M')}),
    first(
        {Action::full_screen, "full_screen", Menu::view, msgid("Full screen"), {Key::f11}, alt(Key::enter)}),
    {Action::preferences, "preferences", Menu::view, msgid("Preferences…"), ctrl('E')},

    unlisted({Action::language, "language", Menu::view, msgid("Language…"), {Key::f2}}),
    unlisted({Action::read_aloud, "read_aloud", Menu::view, msgid("Read aloud"), alt('S')}),
    unlisted({Action::say_again, "say_again", Menu::help, msgid("Say how things stand"), {key_of('S')}}),
    {Action::how_to_play, "how_to_play", Menu::help, msgid("How to play"), {Key::f1}},
    {Action::about, "about", Menu::about, msgid("About War")},
    {Action::menu, "menu", Menu::none, msgid("Open the menu"), {Key::f10}},
});

}  // namespace

Phrase name_of(Shortcut shortcut) {
  // Translators: as on your keyboard's keys. Left and Right are arrows.
  constexpr std::array names{msgid_as("key", "Enter"),
                             msgid_as("key", "Esc"),
                             msgid_as("key", "Backspace"),
                             msgid_as("key", "Left"),
                             msgid_as("key", "Right"),
                             msgid_as("key", "Home"),
                             msgid_as("key", "End"),
                             "F1",
                             "F2",
                             "F10",
                             "F11"};
  if (shortcut.key == Key::none) return "";
  const int named = static_cast<int>(shortcut.key) - static_cast<int>(Key::enter);
  return joined({shortcut.ctrl ? tr_as("key", "Ctrl") : "", shortcut.alt ? tr_as("key", "Alt") : "",
                 shortcut.shift ? tr_as("key", "Shift") : "",
                 shortcut.key == Key::space ? tr_as("key", "Space")
                 : named < 0                ? std::string(1, static_cast<char>(shortcut.key))
                                            : tr_msgid(names.at(named), "key")},
                "+");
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
  if (found == table.end())
    throw std::logic_error(verbatim("an action that carries an argument has no entry"));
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

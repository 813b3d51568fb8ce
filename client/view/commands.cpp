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

constexpr CommandInfo occasional(CommandInfo info) {
  info.is_occasional = true;
  return info;
}

constexpr CommandInfo under(Submenu submenu, CommandInfo info) {
  info.submenu = submenu;
  return info;
}

constexpr CommandInfo only_on(Host host, CommandInfo info) {
  info.only_on = host;
  return info;
}

constexpr auto command_table = std::to_array<CommandInfo>({
    {Action::new_game, "new_game", Menu::game, msgid("New game…"), ctrl('N'), alt('N')},
    {Action::numbered_deal, "numbered_deal", Menu::game, msgid("New numbered deal…"), ctrl('D')},
    {Action::restart, "restart", Menu::game, msgid("Restart this deal"), ctrl('R'), alt('R')},
    occasional({Action::play_again, "play_again", Menu::game, msgid("Play again"), {Key::enter}}),
    first({Action::open, "open", Menu::game, msgid("Open…"), ctrl('O'), {}, ctrl('U')}),
    {Action::save, "save", Menu::game, msgid("Save"), ctrl('S')},
    only_on(Host::desktop,
            {Action::save_as, "save_as", Menu::game, msgid("Save as…"), {key_of('S'), true, true}}),
    only_on(Host::browser, {Action::link, "link", Menu::game, msgid("Copy a link…"), alt('C')}),
    first({Action::players, "players", Menu::game, msgid("Players and badges…"), ctrl('P')}),
    {Action::backup, "backup", Menu::game, msgid("Backup…")},
    {Action::join, "join", Menu::game, msgid("Join by code or link…"), alt('O')},
    occasional({Action::table, "table", Menu::game, msgid("Who is at the table…"), {key_of('T')}}),
    occasional({Action::cheer, "cheer", Menu::game, msgid("Cheer…"), {key_of('Y')}}),
    only_on(Host::desktop, first({Action::quit, "quit", Menu::game, msgid("Quit"), ctrl('Q')})),

    first({Action::house_rules, "house_rules", Menu::variant, msgid("House rules…"), ctrl('H')}),

    repeating({Action::battle, "battle", Menu::play, msgid("Next battle"), {Key::space}}),
    repeating({Action::round, "round", Menu::play, msgid("Next round"), {Key::right}}),
    repeating({Action::back, "back", Menu::play, msgid("Back a round"), {Key::left}, {}, ctrl('Z')}),
    {Action::to_war, "to_war", Menu::play, msgid("Next war"), {key_of('W')}},
    {Action::autoplay, "autoplay", Menu::play, msgid("Autoplay"), {key_of('A')}},
    under(Submenu::speed, {Action::faster, "faster", Menu::play, msgid("Faster"), {key_of('+')}}),
    under(Submenu::speed, {Action::slower, "slower", Menu::play, msgid("Slower"), {key_of('-')}}),
    first({Action::to_end, "to_end", Menu::play, msgid("Play to the end"), {Key::end}}),
    {Action::finish_now, "finish_now", Menu::play, msgid("Stop and count the cards"), ctrl('F'), alt('X')},
    occasional({Action::hide_result, "hide_result", Menu::play, msgid("Look back"), {Key::escape}}),
    under(Submenu::going_back,
          {Action::back_to_war, "back_to_war", Menu::play, msgid("Back to the last war"), {key_of('B')}}),
    under(Submenu::going_back,
          {Action::to_deal, "to_deal", Menu::play, msgid("Back to the deal"), {Key::home}}),
    first(with_hands({Action::hint, "hint", Menu::play, msgid("Hint"), {key_of('H')}})),
    with_hands(
        {Action::cards_played, "cards_played", Menu::play, msgid("Show the unseen cards"), {key_of('C')}}),
    occasional(with_hands({Action::review, "review", Menu::play, msgid("Review the game…"), {key_of('R')}})),
    occasional(with_hands({Action::open_hands, "open_hands", Menu::play, msgid("Open hands")})),
    first({Action::ladder, "ladder", Menu::play, msgid("The ladder…")}),
    {Action::calendar, "calendar", Menu::play, msgid("Deal of the day…")},
    {Action::daily_deal, "daily_deal", Menu::play, msgid("Play today's deal"), alt('Y')},

    {Action::lesson, "lesson", Menu::maths, msgid("Maths lessons…"), ctrl('J'), alt('J')},
    {Action::practice, "practice", Menu::maths, msgid("Ask questions in this game"), ctrl('T'), alt('T')},
    first(under(Submenu::teachers,
                {Action::classroom, "classroom", Menu::maths, msgid("The class…"), ctrl('G'), alt('K')})),
    under(Submenu::teachers,
          {Action::open_class, "open_class", Menu::maths, msgid("Open the class to pupils' devices…")}),
    under(Submenu::teachers, {Action::pupil_mode, "pupil_mode", Menu::maths, msgid("Pupil mode…")}),
    under(Submenu::teachers, {Action::lesson_link, "lesson_link", Menu::maths, msgid("A link to a lesson…")}),
    under(Submenu::teachers, {Action::transfer, "transfer", Menu::maths, msgid("Export and import…")}),

    {Action::log, "log", Menu::view, msgid("Log of rounds"), ctrl('L'), alt('L')},
    {Action::chances, "chances", Menu::view, msgid("Chance to win"), ctrl('K')},
    {Action::odds, "odds", Menu::view, msgid("Odds…"), ctrl('I')},
    first(
        {Action::full_screen, "full_screen", Menu::view, msgid("Full screen"), {Key::f11}, alt(Key::enter)}),
    {Action::mute, "mute", Menu::view, msgid("Mute"), ctrl('M')},
    {Action::read_aloud, "read_aloud", Menu::view, msgid("Read aloud"), alt('S')},
    first({Action::language, "language", Menu::view, msgid("Language…"), {Key::f2}}),
    {Action::preferences, "preferences", Menu::view, msgid("Preferences…"), ctrl('E')},

    {Action::how_to_play, "how_to_play", Menu::help, msgid("How to play"), {Key::f1}},
    {Action::say_again, "say_again", Menu::help, msgid("Say how things stand"), {key_of('S')}},
    first({Action::about, "about", Menu::help, msgid("About War"), alt('A')}),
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
  // As a plain literal, a letter is not taken for somebody's name.
  return joined({shortcut.ctrl ? tr_as("key", "Ctrl") : "", shortcut.alt ? tr_as("key", "Alt") : "",
                 shortcut.shift ? tr_as("key", "Shift") : "",
                 shortcut.key == Key::space ? tr_as("key", "Space")
                 : named < 0                ? Phrase{std::string(1, static_cast<char>(shortcut.key)).c_str()}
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
  // Small hands lean on Shift, and on many keyboards "+" and the digits need it.
  shortcut.shift = shortcut.shift && shortcut.ctrl && !is_digit(shortcut.key);
  for (const CommandInfo& info : all_commands(host)) {
    if ((shortcut == info.shortcut || shortcut == info.alternative) && (info.repeats || !held))
      return Command{info.action};
  }
  for (int place = 0; place < keyed_variants && !held; ++place) {
    if (shortcut == variant_key(place)) return Command{Action::variant, shortcut.key};
  }
  for (const Seat seat : all_seats(most_seats)) {
    if (shortcut == seat_key(seat) && !held) return Command{Action::turn, seat};
  }
  return std::nullopt;
}

}  // namespace war
